- id: release
  says: I approve and release whatever run has been submitted, first thing on Monday.
  sure: true

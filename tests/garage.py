"""A small world whose routes are unmistakable, for tests of everything but routing."""

from tests.support import write_files

PRICE = "How much is the repair quote for the van?"
BELIEF = "Do you think the van is worth repairing?"
RENT = "What is the rent on the yard?"

FILES = {
    "world.yaml": "format: 1\nname: Marlow Couriers\n",
    "counterparts/dana.yaml": "name: Dana Okafor\nrole: Depot manager\ncap: 4\nwarn_at: 3\n",
    "counterparts/ravi.yaml": (
        "name: Ravi Menon\nrole: Accountant\npresence: away\naway: Back on Monday.\ncap: 2\n"
    ),
    "counterparts/jo.yaml": "name: Jo Pike\nrole: Fleet engineer\npresence: silent\n",
    "memories/dana.yaml": (
        "- id: van-dead\n  says: The van is beyond repair, if you ask me.\n  sure: true\n"
        "- id: busy\n  says: We're flat out all year.\n  sure: true\n"
    ),
    "records/dana/repair-quote.md": (
        "---\ntitle: Repair quote\ndate: 3 March\nfrom: Aldous Motors\n---\n"
        "Q-2214: replace the van's fuel pump, £1,140 including labour. Valid for 30 days.\n"
    ),
    "records/dana/lease.md": "---\ntitle: Yard lease\n---\nThe rent on the yard is £9,600 a year.\n",
    "cues/dana.yaml": (
        f"record:repair-quote:\n  - {PRICE}\n  - What would it cost to mend the van?\n"
        f"record:lease:\n  - {RENT}\n  - What do you pay the landlord?\n"
        f"memory:van-dead:\n  - {BELIEF}\n"
        "memory:busy:\n  - Do you ever have a quiet spell?\n"
    ),
}


def write_garage(folder, changes=None):
    """A change to None leaves that file out."""
    files = FILES | (changes or {})
    return write_files(folder / "garage", {name: text for name, text in files.items() if text is not None})

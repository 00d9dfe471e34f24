name: Imogen Tresize
role: General manager
style: Warm, a little dry, answers in the gaps between guests. British spelling.
cap: 10
warn_at: 8
opening: Our laundry bills are getting silly. Should we start doing the linen ourselves?

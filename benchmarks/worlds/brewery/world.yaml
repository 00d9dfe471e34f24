format: 1
name: Tamarack Fork Brewing, Orland Mills, Michigan
description: Model-written and model-labelled; every person and firm is invented. The cellar chiller is clogged and badly placed, not too small.

format: 1
name: Pinfold Furniture
description: Written by `counterparts vary payments --seed 0`.
language: en
date: 2026-07-01

fairway-profile 1
function "main" hash e9c9a638fefdfb24 calls 1
  branch 0 true 1 false 0 missed 0
  branch 1 true 1 false 0 missed 0
  branch 2 true 0 false 2 missed 0
  branch 3 true 1 false 1 missed 0
  branch 4 true 6902 false 0 missed 0
  branch 5 true 13023 false 2 missed 2
  branch 6 true 10353 false 2672 missed 2672
  branch 7 true 6123 false 4230 missed 1677
  branch 8 true 6901 false 1 missed 1
  branch 9 true 1 false 0 missed 0
  branch 10 true 155902 false 13 missed 13
  branch 11 true 153803 false 2112 missed 2112
  branch 12 true 142113 false 11690 missed 11657
  branch 13 true 13801 false 1 missed 0
  branch 14 true 1 false 0 missed 0
  branch 15 true 1 false 13803 missed 0
  branch 16 true 13803 false 0 missed 0
  branch 17 true 0 false 13803 missed 0
  branch 18 true 1 false 13802 missed 0
  branch 19 true 166572 false 13000 missed 11463
  branch 20 true 1 false 12999 missed 1
  branch 21 true 1 false 0 missed 0
  branch 22 true 2860 false 173430 missed 2860
  branch 23 true 10140 false 163290 missed 9877
  branch 24 true 1 false 12999 missed 1
function "quicksort" hash fbcd21aead16e90a calls 1857
  branch 0 true 584 false 1273 missed 584
  branch 1 true 721 false 1135 missed 721
  branch 2 true 62626 false 36780 missed 34849
  branch 3 true 48577 false 36780 missed 31006
  branch 4 true 1448 false 35332 missed 1448
  branch 5 true 1856 false 34924 missed 1856
  branch 6 true 847 false 1009 missed 847
  branch 7 true 1272 false 584 missed 544
  branch 8 true 1825 false 32 missed 29
  branch 9 true 25129 false 9310 missed 9310
  branch 10 true 22550 false 2579 missed 2579
  branch 11 true 1825 false 10064 missed 1825
end

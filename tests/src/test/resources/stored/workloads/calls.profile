fairway-profile 1
function "accumulate" hash 68a6a617542bfca6 calls 188584
function "combine" hash bb9c5eacffe6e94d calls 121365
  branch 0 true 60058 false 61307 missed 59345
  branch 1 true 60237 false 61128 missed 58768
function "compound" hash a8d5838758a78186 calls 45258
function "exchange" hash 79bebaa01cf51971 calls 45011
function "flatten_curve" hash 2ba7b83943b2e173 calls 63874
  branch 0 true 31967 false 31907 missed 5679
function "fold" hash d914cd82b6bafb63 calls 491340
  branch 0 true 245685 false 245655 missed 37784
  call 1 total 245685
    target "accumulate" 40960
    target "compound" 40935
    target "exchange" 40955
    target "order" 40940
    target "stretch" 40950
    target "twist" 40945
function "main" hash 7fbd924633a2ca63 calls 1
  branch 0 true 5 false 1 missed 1
  branch 1 true 40960 false 5 missed 5
  branch 2 true 32778 false 8182 missed 8182
  branch 3 true 60 false 5 missed 1
  branch 4 true 15 false 5 missed 1
  branch 5 true 30 false 5 missed 1
  branch 6 true 15 false 5 missed 1
  branch 7 true 122880 false 15 missed 15
  call 8 total 122880
    target "accumulate" 102366
    target "compound" 4323
    target "exchange" 4056
    target "order" 4011
    target "stretch" 4032
    target "twist" 4092
function "maximise" hash 2f37647494a55eb8 calls 109225
  branch 0 true 49152 false 60073 missed 4234
  branch 1 true 29889 false 30184 missed 29376
function "midpoint" hash 822ebb726f540cae calls 95721
function "minimise" hash dea92f2321f52ded calls 120146
  branch 0 true 65536 false 54610 missed 5821
  branch 1 true 27117 false 27493 missed 26479
function "mix" hash 2703e6d88613b623 calls 172
function "mix_double" hash 620b0f121b19294b calls 60
function "order" hash 054717ea5d5fc3e5 calls 44951
  branch 0 true 1942 false 43009 missed 1410
function "print_sum" hash 1929d72b9b215808 calls 3
function "random_point" hash 864ec05233df2eba calls 180
function "rnd" hash 8872a6142e4820af calls 82295
function "rnd_below" hash 106c0750ae1da7be calls 40960
function "rnd_permille" hash 1d027457f1f2ad18 calls 40960
function "rnd_unit" hash df38e41c51c34b2d calls 360
function "shuffle" hash 11dcaa27f416bf10 calls 114683
  branch 0 true 57344 false 57339 missed 8789
function "staircase" hash ec81884fbe44ba1c calls 253259
  branch 0 true 168841 false 84418 missed 12151
function "stretch" hash 370d83e0c46f6ceb calls 44982
function "summarise" hash e640e7981f5d56be calls 242745
  branch 0 true 121380 false 121365 missed 20229
function "taxicab" hash 18c8abbd3cb6950d calls 127748
  branch 0 true 61490 false 66258 missed 803
  branch 1 true 67438 false 60310 missed 736
function "twist" hash 77934315e9462f83 calls 90295
function "workload_start" hash 875c858490f4f3fd calls 1
  branch 0 true 3 false 0 missed 0
  branch 1 true 2 false 1 missed 1
  branch 2 true 2 false 0 missed 0
  branch 3 true 1 false 0 missed 0
  branch 4 true 0 false 1 missed 0
  branch 5 true 0 false 1 missed 0
end

fairway-profile 1
function "finish" hash 85eac3dceb1591dd calls 110114
function "generate_text" hash dd4d9a93280bc2d9 calls 1
  branch 0 true 2796 false 1 missed 1
  branch 1 true 230 false 2566 missed 230
  branch 2 true 477 false 2089 missed 477
  branch 3 true 4047 false 2566 missed 872
  branch 4 true 384 false 2182 missed 384
  branch 5 true 415 false 1767 missed 415
  branch 6 true 389 false 26 missed 19
  branch 7 true 170 false 1623 missed 170
  branch 8 true 51 false 1572 missed 51
  branch 9 true 28 false 1544 missed 28
  branch 10 true 209 false 1335 missed 209
  branch 11 true 369 false 966 missed 369
  branch 12 true 1160 false 175 missed 175
  switch 13 default 0
    case 0 2566
    case 4 230
function "is_digit" hash c7698e582b649481 calls 67175
  branch 0 true 28732 false 38443 missed 26611
function "is_letter" hash ef84e6e492ebd761 calls 304510
  branch 0 true 217995 false 86515 missed 86515
  branch 1 true 217995 false 0 missed 0
  branch 2 true 29448 false 57067 missed 29174
  branch 3 true 15751 false 13697 missed 10858
function "keyword_index" hash 96982d541873a462 calls 44532
  switch 0 default 23739
    case 98 1408
    case 99 1912
    case 100 1728
    case 101 2051
    case 105 5277
    case 114 3242
    case 115 2301
    case 118 1203
    case 119 1671
  branch 1 true 2301 false 0 missed 0
  branch 2 true 36789 false 9240 missed 9240
  branch 3 true 11553 false 25236 missed 11297
  switch 4 default 11553
    case 3 9240
  branch 5 true 8560 false 680 missed 680
function "main" hash bd3317186f15c6eb calls 1
  branch 0 true 1500 false 1 missed 1
  branch 1 true 8 false 1492 missed 0
  branch 2 true 1 false 1 missed 0
  branch 3 true 8 false 1 missed 1
  branch 4 true 110106 false 8 missed 8
function "mix" hash 2703e6d88613b623 calls 110119
function "mix_bytes" hash 9e2847b8f779f01b calls 1
  branch 0 true 11 false 1 missed 1
  branch 1 true 0 false 1 missed 0
function "next_token" hash ada2990dcdd4841d calls 110114
  switch 0 default 0
    case 0 310124
    case 1 250663
    case 2 1107
    case 3 5967
    case 4 3442
    case 5 2020
    case 6 56
    case 7 112
    case 8 28652
    case 9 504
    case 10 1896
    case 11 52472
    case 12 36008
    case 13 816
    case 14 18393
    case 15 4720
  switch 1 default 49710
    case 0 8
    case 10 20969
    case 32 177273
    case 33 260
    case 34 1429
    case 35 224
    case 37 200
    case 38 464
    case 39 600
    case 40 6670
    case 41 6672
    case 42 264
    case 43 3794
    case 44 3994
    case 45 2466
    case 46 855
    case 47 1896
    case 59 12722
    case 60 488
    case 61 9868
    case 62 208
    case 91 1264
    case 93 1264
    case 123 3110
    case 124 381
    case 125 3071
  branch 2 true 44532 false 5178 missed 5178
  branch 3 true 5178 false 0 missed 0
  branch 4 true 200727 false 49936 missed 49936
  branch 5 true 5404 false 44532 missed 5404
  branch 6 true 8560 false 35972 missed 8560
  branch 7 true 587 false 520 missed 91
  branch 8 true 0 false 520 missed 0
  branch 9 true 1896 false 4591 missed 1232
  branch 10 true 454 false 4137 missed 454
  branch 11 true 1235 false 2207 missed 329
  branch 12 true 1668 false 539 missed 299
  branch 13 true 1620 false 48 missed 48
  branch 14 true 1566 false 454 missed 224
  branch 15 true 56 false 398 missed 32
  branch 16 true 0 false 398 missed 0
  branch 17 true 56 false 0 missed 0
  branch 18 true 0 false 56 missed 0
  branch 20 true 56 false 56 missed 1
  branch 21 true 17 false 28635 missed 17
  branch 22 true 0 false 28635 missed 0
  branch 23 true 2012 false 26623 missed 2012
  branch 24 true 504 false 26119 missed 426
  branch 25 true 0 false 504 missed 0
  branch 26 true 360 false 144 missed 19
  branch 27 true 0 false 144 missed 0
  branch 28 true 144 false 0 missed 0
  branch 29 true 1360 false 536 missed 156
  branch 30 true 408 false 128 missed 30
  branch 31 true 0 false 52472 missed 0
  branch 32 true 1360 false 51112 missed 1360
  branch 33 true 408 false 408 missed 1
  branch 34 true 0 false 36416 missed 0
  branch 35 true 408 false 36008 missed 390
  branch 36 true 816 false 35192 missed 747
  branch 37 true 2046 false 16347 missed 2046
  branch 38 true 2466 false 13881 missed 2466
  branch 39 true 2034 false 432 missed 362
  branch 40 true 1124 false 13189 missed 1124
  branch 41 true 1124 false 0 missed 0
  branch 42 true 1124 false 0 missed 0
  branch 43 true 1124 false 0 missed 0
  branch 44 true 1124 false 0 missed 0
  branch 45 true 224 false 4496 missed 214
  branch 46 true 0 false 4496 missed 0
  switch 47 default 110114
    case 0 606838
function "print_count" hash 1929d72b9b215808 calls 2
function "print_sum" hash 1929d72b9b215808 calls 2
function "put" hash 0f2ad8f075a52e7f calls 24144
  branch 0 true 80554 false 24144 missed 23840
function "put_digits" hash 66a1b2c7a7984191 calls 632
function "put_expression" hash 45b5d06d022f77f8 calls 4457
  branch 0 true 1849 false 2608 missed 1849
  branch 1 true 364 false 2244 missed 364
  branch 2 true 518 false 1726 missed 518
  branch 3 true 74 false 1652 missed 74
  branch 4 true 57 false 1595 missed 56
  branch 5 true 177 false 1418 missed 177
  branch 6 true 75 false 1343 missed 75
  branch 7 true 2 false 1341 missed 2
  branch 8 true 735 false 606 missed 606
  branch 9 true 448 false 158 missed 158
  branch 10 true 896 false 448 missed 406
function "put_name" hash e9a07a746588264a calls 6551
function "put_random" hash 53e9dd12d9240fe5 calls 3706
  branch 0 true 11823 false 3706 missed 1835
function "put_words" hash 0472c6c043b807aa calls 477
  branch 0 true 2033 false 477 missed 477
function "rnd" hash 8872a6142e4820af calls 31364
function "rnd_below" hash 106c0750ae1da7be calls 23709
function "rnd_permille" hash 1d027457f1f2ad18 calls 2
function "rnd_range" hash c9529ca470d43f6d calls 4631
function "rnd_skewed" hash 399466422335db72 calls 7655
function "workload_start" hash 875c858490f4f3fd calls 1
  branch 0 true 3 false 0 missed 0
  branch 1 true 2 false 1 missed 1
  branch 2 true 2 false 0 missed 0
  branch 3 true 1 false 0 missed 0
  branch 4 true 0 false 1 missed 0
  branch 5 true 0 false 1 missed 0
end

fairway-profile 1
function "as_float" hash 51a88dea11b4a1f8 calls 142792
  branch 0 true 13013 false 129779 missed 1611
function "assemble" hash 4ed7b85e23dc9f93 calls 6
  branch 0 true 12 false 6 missed 1
  branch 1 true 1090 false 12 missed 12
  branch 2 true 52 false 1038 missed 50
  branch 3 true 1038 false 0 missed 0
  branch 4 true 126 false 912 missed 126
  branch 5 true 282 false 630 missed 204
  branch 6 true 216 false 66 missed 62
  branch 7 true 17738 false 0 missed 0
  branch 8 true 17108 false 630 missed 629
  branch 9 true 17108 false 630 missed 629
function "is_number" hash df8d2a84038b4498 calls 382769
  branch 0 true 253473 false 129296 missed 11087
function "is_true" hash 7c3563d6b45e2d80 calls 161426
  branch 0 true 98580 false 62846 missed 6399
  branch 1 true 62846 false 0 missed 0
function "main" hash 34a1996fe637a52f calls 1
  branch 0 true 6 false 1 missed 1
  branch 1 true 2 false 1 missed 1
  branch 2 true 12 false 2 missed 2
  branch 3 true 6 false 1 missed 1
  branch 4 true 6 false 1 missed 1
function "make_bool" hash 50ef62bbbce1a924 calls 98580
function "make_float" hash 85af2b182e3aae6d calls 74494
function "make_int" hash 0b0f4017a4a27547 calls 229740
function "mix" hash 2703e6d88613b623 calls 1459
function "mix_double" hash 620b0f121b19294b calls 1369
function "print_count" hash 1929d72b9b215808 calls 2
function "print_sum" hash 1929d72b9b215808 calls 6
function "require" hash ba81743abd184475 calls 1808
  branch 0 true 1808 false 0 missed 0
function "rnd" hash 8872a6142e4820af calls 24158
function "rnd_below" hash 106c0750ae1da7be calls 24158
function "run" hash be9f58930160ef31 calls 12
  switch 0 default 0
    case 0 12
    case 1 324
    case 2 306
    case 3 39744
    case 4 9939
    case 5 14230
    case 6 63226
    case 7 41734
    case 8 47763
    case 9 9939
    case 10 11975
    case 11 480
    case 12 22200
    case 13 320
    case 14 320
    case 15 320
    case 16 15177
    case 17 47796
    case 18 20788
    case 19 22360
    case 20 7636
    case 21 9879
    case 22 8
    case 23 34368
    case 24 31514
    case 25 1700
    case 26 29544
    case 27 359
    case 28 359
    case 29 1369
    case 30 164067
    case 31 15791
    case 32 24158
    case 33 447385
    case 34 94099
    case 35 51469
    case 36 3910
    case 37 3910
    case 38 12
    case 39 9879
    case 40 52519
    case 41 86874
    case 42 66916
    case 43 9879
    case 44 4
  branch 1 true 0 false 324 missed 0
  branch 2 true 0 false 164067 missed 0
  branch 3 true 0 false 15791 missed 0
  branch 4 true 0 false 24158 missed 0
  branch 5 true 0 false 39744 missed 0
  branch 6 true 0 false 14230 missed 0
  branch 7 true 0 false 447385 missed 0
  branch 8 true 51469 false 0 missed 0
  branch 9 true 0 false 51469 missed 0
  branch 10 true 0 false 51469 missed 0
  switch 11 default 0
    case 4 51469
  branch 12 true 0 false 3910 missed 0
  branch 13 true 0 false 3910 missed 0
  branch 14 true 42047 false 21179 missed 115
  branch 15 true 42047 false 0 missed 0
  branch 16 true 0 false 42047 missed 0
  branch 17 true 0 false 42047 missed 0
  branch 18 true 21179 false 0 missed 0
  branch 19 true 21179 false 0 missed 0
  branch 20 true 34498 false 7236 missed 10
  branch 21 true 34498 false 0 missed 0
  branch 22 true 0 false 34498 missed 0
  branch 23 true 0 false 34498 missed 0
  branch 24 true 7236 false 0 missed 0
  branch 25 true 7236 false 0 missed 0
  branch 26 true 19622 false 28141 missed 379
  branch 27 true 18662 false 960 missed 6
  branch 28 true 0 false 18662 missed 0
  branch 29 true 195 false 18467 missed 173
  branch 30 true 29061 false 40 missed 22
  branch 31 true 29061 false 0 missed 0
  branch 32 true 9939 false 0 missed 0
  branch 33 true 9939 false 0 missed 0
  branch 34 true 27 false 9912 missed 23
  branch 35 true 9719 false 193 missed 193
  branch 36 true 9719 false 0 missed 0
  branch 37 true 9719 false 0 missed 0
  branch 38 true 11975 false 0 missed 0
  branch 39 true 0 false 11975 missed 0
  branch 40 true 0 false 11975 missed 0
  branch 41 true 193 false 11782 missed 193
  branch 42 true 193 false 0 missed 0
  branch 43 true 480 false 0 missed 0
  branch 44 true 480 false 0 missed 0
  branch 46 true 0 false 22200 missed 0
  branch 47 true 0 false 22200 missed 0
  branch 48 true 0 false 320 missed 0
  branch 49 true 0 false 320 missed 0
  branch 50 true 0 false 320 missed 0
  branch 51 true 0 false 320 missed 0
  branch 52 true 0 false 320 missed 0
  branch 53 true 0 false 320 missed 0
  branch 54 true 0 false 15177 missed 0
  branch 55 true 0 false 15177 missed 0
  branch 56 true 47796 false 0 missed 0
  branch 57 true 47796 false 0 missed 0
  branch 58 true 0 false 47796 missed 0
  branch 59 true 0 false 47796 missed 0
  branch 60 true 20788 false 0 missed 0
  branch 61 true 20788 false 0 missed 0
  branch 62 true 7115 false 13673 missed 5
  branch 63 true 0 false 13673 missed 0
  branch 64 true 22360 false 0 missed 0
  branch 65 true 22360 false 0 missed 0
  branch 66 true 0 false 22360 missed 0
  branch 67 true 0 false 22360 missed 0
  branch 68 true 43899 false 42975 missed 5205
  branch 69 true 48327 false 18589 missed 7771
  branch 70 true 0 false 9879 missed 0
  branch 71 true 42 false 12 missed 6
  branch 72 true 0 false 42 missed 0
  switch 73 default 0
    case 100 12
  branch 74 true 0 false 9879 missed 0
  branch 75 true 0 false 8 missed 0
  branch 76 true 0 false 8 missed 0
  branch 77 true 0 false 8 missed 0
  branch 78 true 0 false 8 missed 0
  branch 79 true 11377 false 8 missed 6
  switch 80 default 0
    case 4 8
  branch 81 true 0 false 34368 missed 0
  branch 82 true 0 false 34368 missed 0
  branch 83 true 0 false 34368 missed 0
  branch 84 true 21 false 34347 missed 17
  branch 85 true 0 false 31514 missed 0
  branch 86 true 0 false 31514 missed 0
  branch 87 true 0 false 31514 missed 0
  branch 88 true 0 false 31514 missed 0
  branch 89 true 0 false 1700 missed 0
  branch 90 true 28 false 1672 missed 26
  branch 91 true 0 false 28 missed 0
  branch 92 true 2432 false 28 missed 23
  switch 93 default 0
    case 0 28
  switch 94 default 0
    case 4 1700
  branch 95 true 0 false 29544 missed 0
  branch 96 true 359 false 0 missed 0
  branch 97 true 359 false 0 missed 0
  branch 98 true 359 false 0 missed 0
  branch 99 true 0 false 359 missed 0
  branch 100 true 1369 false 0 missed 0
function "workload_start" hash 875c858490f4f3fd calls 1
  branch 0 true 3 false 0 missed 0
  branch 1 true 2 false 1 missed 1
  branch 2 true 2 false 0 missed 0
  branch 3 true 1 false 0 missed 0
  branch 4 true 0 false 1 missed 0
  branch 5 true 0 false 1 missed 0
end

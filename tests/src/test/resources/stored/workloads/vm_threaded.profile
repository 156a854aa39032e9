fairway-profile 1
function "link_program" hash 8d06f673387f18ce calls 5
  branch 0 true 145 false 5 missed 4
  branch 1 true 23 false 122 missed 23
  branch 2 true 122 false 5 missed 4
  branch 3 true 26 false 96 missed 26
function "main" hash a14ff0a70539500c calls 1
  branch 0 true 5 false 1 missed 1
  branch 1 true 3 false 1 missed 1
  branch 2 true 15 false 3 missed 2
  branch 3 true 5 false 1 missed 1
function "mix" hash 2703e6d88613b623 calls 4130
function "print_sum" hash 1929d72b9b215808 calls 5
function "require" hash ba81743abd184475 calls 145
  branch 0 true 145 false 0 missed 0
function "rnd" hash 8872a6142e4820af calls 35844
function "rnd_below" hash 106c0750ae1da7be calls 35844
function "run" hash 172895d72944effc calls 15
  switch 0 default 0
    case 1 15
    case 2 157260
    case 3 60747
    case 4 31698
    case 5 67189
    case 6 61062
    case 7 18
    case 8 61062
    case 9 39950
    case 10 2100
    case 11 27000
    case 12 61861
    case 13 96035
    case 14 27000
    case 15 50726
    case 16 2100
    case 17 2100
    case 18 69050
    case 19 261898
    case 20 146916
    case 21 35844
    case 22 4128
    case 23 36172
    case 24 80325
    case 25 100717
    case 26 42190
    case 27 21062
    case 28 85822
    case 29 126848
    case 30 39968
    case 31 137031
    case 32 36172
  branch 1 true 13228 false 48633 missed 5588
  branch 2 true 17794 false 82923 missed 14213
  branch 3 true 23726 false 18464 missed 17697
  branch 4 true 6024 false 15038 missed 3669
  branch 5 true 50660 false 35162 missed 23422
  branch 6 true 30329 false 96519 missed 30329
  branch 7 true 37865 false 2103 missed 2079
  branch 8 true 136539 false 492 missed 378
  branch 9 true 0 false 18 missed 0
  branch 10 true 0 false 61062 missed 0
  branch 11 true 0 false 261898 missed 0
  branch 12 true 0 false 146916 missed 0
  branch 13 true 0 false 36172 missed 0
  branch 14 true 0 false 36172 missed 0
function "workload_start" hash 875c858490f4f3fd calls 1
  branch 0 true 3 false 0 missed 0
  branch 1 true 2 false 1 missed 1
  branch 2 true 2 false 0 missed 0
  branch 3 true 1 false 0 missed 0
  branch 4 true 0 false 1 missed 0
  branch 5 true 0 false 1 missed 0
end

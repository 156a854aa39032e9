fairway-profile 1
function "alloc_zeroed" hash d9721b728bf75bc8 calls 13
function "arena_give" hash 93b4f3f016ed3b73 calls 2002
function "arena_reset" hash 9de79f911a36dcb3 calls 1
function "arena_take" hash e23ed837ad4ed131 calls 8418
  branch 0 true 2001 false 6417 missed 1927
  branch 1 true 12 false 6405 missed 12
  branch 2 true 0 false 12 missed 0
function "audit" hash bc3d63cc68097cab calls 12833
  branch 0 true 6416 false 6417 missed 3187
function "detach_smallest" hash 5b047039d7e9857e calls 1867
  branch 0 true 990 false 877 missed 877
function "erase" hash 7b5cc5ce6ee3f041 calls 73821
  branch 0 true 69789 false 4032 missed 3981
  branch 1 true 33999 false 35790 missed 33999
  branch 2 true 33788 false 2002 missed 1937
  branch 3 true 1018 false 984 missed 969
  branch 4 true 877 false 141 missed 141
  branch 5 true 141 false 984 missed 141
  switch 6 default 0
    case 0 877
    case 1 1125
function "height" hash 6e7c87168de7a3e8 calls 876664
  branch 0 true 819313 false 57351 missed 39934
function "insert" hash 96b723623744631e calls 152374
  branch 0 true 143956 false 8418 missed 8418
  branch 1 true 4048 false 139908 missed 3882
  branch 2 true 69849 false 70059 missed 69331
function "lookup" hash ac2ff0ab29c75f81 calls 103020
  branch 0 true 97416 false 5604 missed 5404
  branch 1 true 2828 false 94588 missed 2622
  branch 2 true 47157 false 47431 missed 46631
function "main" hash ed365ebaea689715 calls 1
  branch 0 true 1 false 1 missed 0
  branch 1 true 30000 false 1 missed 1
  branch 2 true 12466 false 17534 missed 12466
  branch 3 true 6034 false 11500 missed 6034
  branch 4 true 8432 false 3068 missed 3068
  branch 5 true 2828 false 5604 missed 2828
  branch 6 true 1912 false 1156 missed 1156
  branch 7 true 1912 false 0 missed 0
  branch 8 true 13 false 1 missed 1
function "mix" hash 2703e6d88613b623 calls 17918
function "nth" hash 2453d5970fc97f08 calls 20750
  branch 0 true 1912 false 18838 missed 1736
  branch 1 true 9671 false 9167 missed 9167
function "print_count" hash 1929d72b9b215808 calls 1
function "print_sum" hash 1929d72b9b215808 calls 2
function "range_sum" hash c255b0fc0cf8c0e6 calls 92511
  branch 0 true 52455 false 40056 missed 24284
  branch 1 true 6670 false 45785 missed 6670
  branch 2 true 6885 false 38900 missed 6078
function "rebalance" hash 3fa0d1ed9159e12a calls 209562
  branch 0 true 2095 false 207467 missed 2095
  branch 1 true 1048 false 1047 missed 1003
  branch 2 true 2239 false 205228 missed 2239
  branch 3 true 1014 false 1225 missed 1014
function "refresh" hash e67f0b7b1b223a42 calls 218020
  branch 0 true 56663 false 161357 missed 56663
function "require" hash ba81743abd184475 calls 6429
  branch 0 true 6429 false 0 missed 0
function "rnd" hash 8872a6142e4820af calls 72466
function "rnd_below" hash 106c0750ae1da7be calls 60000
function "rotate_left" hash 2d749fafaec662e7 calls 3287
function "rotate_right" hash 5c4b9d53aa634eea calls 3109
function "size" hash 7ab1d8ed7ce3662b calls 456791
  branch 0 true 427985 false 28806 missed 28806
function "workload_start" hash 875c858490f4f3fd calls 1
  branch 0 true 3 false 0 missed 0
  branch 1 true 2 false 1 missed 1
  branch 2 true 2 false 0 missed 0
  branch 3 true 1 false 0 missed 0
  branch 4 true 0 false 1 missed 0
  branch 5 true 0 false 1 missed 0
end

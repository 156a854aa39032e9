fairway-profile 2
function "f" hash 00000000000000aa calls 2
  branch 0 runs 1 ones 64 sample ffffffffffffffff last 0000000000000004
  switch 1 default 0
  call 2 total 3
    target "g" 3
end
fairway-profile 2
function "f" hash 00000000000000aa calls 1
  switch 1 default 4
    case -7 5
  call 2 total 0
end

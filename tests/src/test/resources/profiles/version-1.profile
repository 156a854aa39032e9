fairway-profile 1
function "count" hash 5d58f50df75c5529 calls 75
function "main" hash 63e44abbd0f71da8 calls 1
  branch 0 true 100 false 1 missed 1
  switch 1 default 75
    case 0 25
  call 2 total 75
    target "count" 75
function "never" hash dde1aa0f6d203113 calls 0
end

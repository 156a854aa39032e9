fairway-profile 2 raw
function "f" hash 00000000000000aa calls 2
branch 0 runs 1 ones 64 sample ffffffffffffffff last 0000000000000004
switch 1 default 0
call 2 total 3
target "g" 3
value 3 total 5
is 8 4
context 1 "g" 0 hash 00000000000000bb calls 2
branch 0 true 2 false 0
end
fairway-profile 2 raw
function "f" hash 00000000000000aa calls 1
switch 1 default 4
case -7 5
context 1 "g" 0 hash 00000000000000bb calls 1
branch 0 true 0 false 1
end

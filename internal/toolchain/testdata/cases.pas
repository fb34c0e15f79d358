uses crt;
var name, s: string; a: array[1..3] of integer; k, n: integer; big: int64; p: ^integer;

function depth(x: integer): integer;
begin
  if x = 0 then depth := 0 else depth := 1 + depth(x - 1) // @endless
end;

begin
  clrscr;
  readln(name);
  k := 0; n := 100000; big := 5000000000000000000; s := '';
  if name = 'wide' then write(n);
  if name = 'deep' then write(depth(2000000));
  if name = 'endless' then write(depth(-1));
  if name = 'index' then write(a[k + 4] * 0); // @index
  if name = 'store' then a[k] := 0; // @store
  if name = 'narrow' then n := n * n; // @narrow
  if name = 'overflow' then big := big * n; // @overflow
  if name = 'divide' then write(n div k); // @divide
  if name = 'nil' then p^ := 1; // @nil
  if name = 'empty' then write(s[1] = 'x'); // @empty
  if name = 'assert' then assert(k = 1, 'no'); // @assert
  if name = 'halt' then halt(3);
  readkey
end.

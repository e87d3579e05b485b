{ Wrong: counts from 1 in an array that ends at 99, so N = 100 fails a range check. }
{$R+}
program shortArray;
var
  a: array[0..99, 0..99] of integer;
  n, i, j, x: integer;
  f, g: text;
begin
  assign(f, 'joc6.in');
  assign(g, 'joc6.out');
  reset(f);
  rewrite(g);
  readln(f, n);
  while n > 0 do
  begin
    for i := 1 to n do
      for j := 1 to n do read(f, a[i, j]);
    x := 0;
    for i := 1 to n do x := x xor a[i, i];
    writeln(g, 2 - ord(x > 0));
    readln(f, n);
  end;
  close(g);
end.

{ Wrong: counts rows and columns from 0. }
program from_zero;

var
  n, k, i: longint;
  reply: string;

begin
  readln(n, k);
  for i := 1 to 2 * k do
    readln;
  for i := 0 to n - 2 do
  begin
    writeln('H 0 ', i);
    flush(output);
    readln(reply);
    if reply <> 'OK' then halt;
  end;
  writeln('STOP');
end.

{ Right: a wall is safe unless its two ends are already joined by walls or by the border. }
program corners;

var
  n, k, i, r, c: longint;
  letter: char;
  part: array[0..10, 0..10] of longint;

{ Joins the two corners at the ends of a wall. False if they were joined already. }
function join(letter: char; r, c: longint): boolean;
var
  old, y, x: longint;
begin
  if letter = 'H' then old := part[r, c - 1] else old := part[r - 1, c];
  join := old <> part[r, c];
  for y := 0 to n do
    for x := 0 to n do
      if part[y, x] = old then part[y, x] := part[r, c];
end;

procedure offer(letter: char; r, c: longint);
begin
  if join(letter, r, c) then
  begin
    writeln(letter, ' ', r, ' ', c);
    flush(output);
    readln;
  end;
end;

begin
  readln(n, k);
  for r := 1 to n - 1 do
    for c := 1 to n - 1 do
      part[r, c] := r * n + c;
  for i := 1 to 2 * k do
  begin
    readln(letter, r, c);
    join(letter, r, c);
  end;
  for r := 1 to n do
    for c := 1 to n do
    begin
      offer('H', r, c);
      offer('V', r, c);
    end;
  writeln('STOP');
end.

{ Right outside the group "ties": the usual solution, with a predecessor for each layer. }
program Layers;

var
  n: integer;
  best: array[1..20, 1..20, 1..20] of double;
  before: array[1..20, 1..20, 1..20] of integer;

procedure WritePath(steps, start, finish: integer);
begin
  if steps = 1 then
    write(start)
  else
    WritePath(steps - 1, start, before[steps, start, finish]);
  write(' ', finish);
end;

function Solve: boolean;
var
  steps, i, j, k: integer;
begin
  for steps := 2 to n do
    for i := 1 to n do
    begin
      for j := 1 to n do
        for k := 1 to n do
          if best[steps - 1, i, k] * best[1, k, j] > best[steps, i, j] then
          begin
            best[steps, i, j] := best[steps - 1, i, k] * best[1, k, j];
            before[steps, i, j] := k;
          end;
      if best[steps, i, i] > 1.01 then
      begin
        WritePath(steps, i, i);
        exit(true);
      end;
    end;
  Solve := false;
end;

var
  row, column: integer;
begin
  while not seekeof do
  begin
    read(n);
    fillchar(best, sizeof(best), 0);
    for row := 1 to n do
      for column := 1 to n do
        if row <> column then
          read(best[1, row, column]);
    if not Solve then
      write('no arbitrage sequence exists');
    writeln;
  end;
end.

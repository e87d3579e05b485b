{ Wrong: the amounts have layers, but there is one table of predecessors, which each layer
  overwrites wherever it does better. }
program Overwritten;

type
  Grid = array[1..20, 1..20] of double;

var
  rate, held, last: Grid;
  via: array[1..20, 1..20] of byte;
  path: array[0..20] of byte;
  size, exchanges, found, a, b, c: longint;

begin
  while not seekeof do
  begin
    readln(size);
    for a := 1 to size do
      for b := 1 to size do
      begin
        via[a, b] := a;
        if a = b then rate[a, b] := 1 else read(rate[a, b]);
      end;
    held := rate;
    exchanges := 1;
    found := 0;
    repeat
      inc(exchanges);
      last := held;
      for c := 1 to size do
        for a := 1 to size do
          for b := 1 to size do
            if last[a, c] * rate[c, b] > held[a, b] then
            begin
              held[a, b] := last[a, c] * rate[c, b];
              via[a, b] := c;
            end;
      for a := size downto 1 do
        if held[a, a] > 1.01 then found := a;
    until (found > 0) or (exchanges = size);
    if found = 0 then
      writeln('no arbitrage sequence exists')
    else
    begin
      path[exchanges] := found;
      for c := exchanges - 1 downto 1 do
        path[c] := via[found, path[c + 1]];
      write(found);
      for c := 1 to exchanges do
        write(' ', path[c]);
      writeln;
    end;
  end;
end.

{ Wrong: gives the win to the first player when the XOR is 0. }
program swapped;
var
  n, place, entry, total: longint;
begin
  assign(input, 'joc6.in'); reset(input);
  assign(output, 'joc6.out'); rewrite(output);
  repeat
    read(n);
    total := 0;
    for place := 0 to n * n - 1 do
    begin
      read(entry);
      if place mod (n + 1) = 0 then total := total xor entry;
    end;
    if n > 0 then writeln(1 + ord(total <> 0));
  until n = 0;
  close(output);
end.

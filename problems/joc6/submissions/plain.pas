{ Right: Nim on the diagonal. }
program plain;
var
  source, answers: text;
  n, row, column, entry, nimSum: longint;
begin
  assign(source, 'joc6.in'); reset(source);
  assign(answers, 'joc6.out'); rewrite(answers);
  read(source, n);
  while n <> 0 do
  begin
    nimSum := 0;
    for row := 1 to n do
      for column := 1 to n do
      begin
        read(source, entry);
        if row = column then nimSum := nimSum xor entry;
      end;
    if nimSum <> 0 then writeln(answers, 1) else writeln(answers, 2);
    read(source, n);
  end;
  close(answers);
end.

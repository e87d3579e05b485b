# The mistakes that `assize strengthen` makes in right programs. Rules match tokens, so comments,
# strings, unused macros and the brackets of templates are never changed. A rule's keys are:
#   from         a word for each token, all on one line. `a,b` matches either. `?a` looks at the next
#                token, and leaves it
#   to           what replaces them, or a list with a mutant for each. {1} is the first lone NAME,
#                WORD, NUMBER or ANY. A number may be changed, as in {1+1} or {1*0.5}
#   after        what the token before must be
#   before       a pattern, or a list of them, that must follow. A {, begin or END may come between
#   slow         the mistake costs time, as a dropped memo does. Its mutants get the whole time limit
#   least, most  the range of a NUMBER that opens the match
#   in           the languages; all by default
#   everywhere   one mutant changes every match
#   weight       how early it is tried, from 1 to 100
# In a pattern:
#   WORD, NAME      any word; one that is not a keyword
#   NUMBER, STRING  a literal
#   OPERAND         the last token of a value
#   START           a token that a statement may follow
#   END             the end of a Python statement or of a preprocessor line
#   ANY             the fewest tokens, with their brackets closed, that the next word follows

# NAME matches none of these.
keywords: >
  if else elif while for do switch case return goto throw new delete sizeof and or not in is lambda
  def class yield pass break continue try except finally then begin end of to downto div mod until
  repeat operator const int long short char double float bool void unsigned signed auto
# A line with one of these is left alone: it checks, logs or sets up, and gives no answer.
ignored: >
  assert static_assert _Static_assert cerr clog stderr err debug dbg import include pragma package
  sync_with_stdio tie exceptions freopen setrecursionlimit __name__ uses
# A mistake in a line that reads or writes seldom passes even the sample, so these come late.
late: >
  cin cout scanf printf puts getline input readline print read readln write writeln println nextInt

rules:
  # What only saves time. These come first, since the first rule that makes a change names it.
  - {mistake: a dropped memo, slow: true, weight: 14, from: "if ( ANY )", to: "if (0)", before: "return NAME ?[,->", in: [c, cpp]}
  - {mistake: a dropped memo, slow: true, weight: 14, from: "if ( NAME != - 1 )", to: "if (0)", before: "return NAME ;", in: [c, cpp]}
  - {mistake: a dropped memo, slow: true, weight: 14, from: "if ( NAME >= 0 )", to: "if (0)", before: "return NAME ;", in: [c, cpp]}
  - {mistake: a dropped memo, slow: true, weight: 14, from: "if ( ANY )", to: "if (false)", before: ["return NAME [", "return NAME . get"], in: java}
  - {mistake: a dropped memo, slow: true, weight: 14, from: "if ANY :", to: "if False:", after: START, before: "return NAME [", in: python}
  - {mistake: a dropped memo, slow: true, weight: 14, from: "if ANY then", to: "if false then", before: "exit ( NAME [", in: pascal}
  - {mistake: a dropped memo, slow: true, weight: 14, from: "@ ?cache,lru_cache,functools ANY ?END", to: "", in: python}
  - {mistake: a dropped visited check, slow: true, weight: 14, from: "if ( NAME ?[ ANY )", to: "if (0)", before: "continue,return ;", in: [c, cpp]}
  - {mistake: a dropped visited check, slow: true, weight: 14, from: "if ( ANY >,!= NAME ?[ ANY )", to: "if (0)", before: continue, in: [c, cpp]}
  - {mistake: a dropped visited check, slow: true, weight: 9, from: "if ( ! NAME ?[ ANY )", to: "if (1)", in: [c, cpp]}
  - {mistake: a dropped visited check, slow: true, weight: 14, from: "if ( NAME ?[,> ANY )", to: "if (false)", before: "continue,return ;", in: java}
  - {mistake: a dropped visited check, slow: true, weight: 14, from: "if NAME ?[,in,>,!= ANY :", to: "if False:", after: START, before: "continue,return END", in: python}
  - {mistake: a dropped early exit, slow: true, weight: 9, from: "if ( ANY )", to: "if (0)", before: break, in: [c, cpp]}
  - {mistake: a dropped early exit, slow: true, weight: 9, from: "if ( ANY )", to: "if (false)", before: break, in: java}
  - {mistake: a dropped early exit, slow: true, weight: 9, from: "if ANY :", to: "if False:", after: START, before: break, in: python}
  - {mistake: a dropped early exit, slow: true, weight: 9, from: "if ANY then", to: "if false then", before: break, in: pascal}
  - {mistake: dropped path compression, slow: true, weight: 20, from: "NAME [ NAME ] =", to: "", after: "return,:,?,(", before: "NAME ( NAME [ NAME ] )", in: [c, cpp, java]}
  - {mistake: dropped path compression, slow: true, weight: 20, from: "NAME [ NAME ] =", to: return, after: START, before: "NAME ( NAME [ NAME ] ) ;,END", in: [c, cpp, java, python]}
  - {mistake: dropped path compression, slow: true, weight: 20, from: "NAME [ NAME ] = NAME [ NAME [ NAME ] ]", to: "{1}[{2}] = {1}[{2}]", in: [c, cpp, java, python]}
  - {mistake: dropped union by size, slow: true, weight: 9, from: "if ( NAME [ NAME ] <,> NAME [ NAME ] )", to: "if (0)", before: "swap ( NAME , NAME )", in: [c, cpp]}

  # Comparisons
  - {mistake: a bound off by one, weight: 10, from: "<", to: "<=", after: OPERAND}
  - {mistake: a bound off by one, weight: 10, from: "<=", to: "<"}
  - {mistake: a bound off by one, weight: 10, from: ">", to: ">=", after: OPERAND}
  - {mistake: a bound off by one, weight: 10, from: ">=", to: ">"}
  - {mistake: a loose comparison, weight: 3, from: "==", to: ["<=", ">="]}
  - {mistake: a loose comparison, weight: 3, from: "!=,<>", to: ["<", ">"]}
  - {mistake: a loose comparison, weight: 3, from: "<=,>=", to: "==", in: [c, cpp, java, python]}
  - {mistake: a loose comparison, weight: 3, from: "=", to: ["<=", ">="], in: pascal}
  - {mistake: a loop that ends early, weight: 8, from: "< NAME ?;", to: "< {1} - 1", after: OPERAND}
  - {mistake: a loop that ends early, weight: 8, from: "to ANY do", to: "to {1} - 1 do", in: pascal}
  - {mistake: a loop that ends early, weight: 8, from: "range ( ANY )", to: "range({1} - 1)", in: python}
  - {mistake: a loop that starts late, weight: 5, from: "range ( NAME )", to: "range(1, {1})", in: python}

  # Constants
  - {mistake: a constant off by one, weight: 7, from: NUMBER, most: 0, to: "1"}
  - {mistake: a constant off by one, weight: 3, from: NUMBER, most: 0, to: "-1"}
  - {mistake: a constant off by one, weight: 6, from: NUMBER, least: 1, most: 9, to: ["{1+1}", "{1-1}"]}
  - {mistake: a constant off by one, weight: 8, from: NUMBER, least: 10, most: 999, to: "{1-1}"}
  - {mistake: a constant off by one, weight: 8, from: NUMBER, least: 10, most: 999, to: "{1+1}", after: "<,<=,>,>=,==,!=,=,?,:,%,+,-"}
  - {mistake: a constant off by one, weight: 3, from: NUMBER, least: 1000, to: "{1-1}"}
  - {mistake: an array or a limit too small, weight: 9, from: NUMBER, least: 20, to: ["{1*0.9}", "{1*0.5}"]}
  - {mistake: an array or a limit too small, weight: 7, from: NUMBER, least: 1000, to: "{1*0.1}"}
  - {mistake: an infinity too small, weight: 10, from: NUMBER, least: 1000000, to: "{1*0.001}"}
  - {mistake: an infinity too small, weight: 10, from: NUMBER, least: 1e12, to: "2000000000"}
  - {mistake: an infinity too small, weight: 10, from: "LLONG_MAX,LONG_MAX,INT64_MAX", to: "2000000000"}
  - {mistake: an infinity too small, weight: 10, from: "INT_MAX,maxlongint", to: "1000000"}
  - {mistake: an infinity too small, weight: 10, from: "Long,Integer . MAX_VALUE", to: "1000000", in: java}
  - {mistake: an infinity too small, weight: 10, from: "float ( STRING )", to: "1000000", in: python}
  - {mistake: a wrong starting value, weight: 10, from: "LLONG_MIN,LONG_MIN,INT_MIN,INT64_MIN", to: ["0", "-999999999"]}
  - {mistake: a tolerance too wide, weight: 7, from: NUMBER, least: 1e-30, most: 1e-4, to: ["0", "1e-3"]}

  # Operators
  - {mistake: a swapped operator, weight: 2, from: "+", to: "-", after: OPERAND}
  - {mistake: a swapped operator, weight: 2, from: "-", to: "+", after: OPERAND}
  - {mistake: a swapped operator, weight: 1, from: "*", to: "+", after: OPERAND}
  - {mistake: a swapped operator, weight: 4, from: "+=,|=", to: "="}
  - {mistake: a swapped operator, weight: 3, from: "^", to: "|", after: OPERAND, in: [c, cpp, java, python]}
  - {mistake: a swapped operator, weight: 3, from: "^=", to: ["|=", "+="]}
  - {mistake: a swapped operator, weight: 3, from: "xor", to: "or", in: pascal}
  - {mistake: a swapped operator, weight: 3, from: "&&", to: "||", after: OPERAND}
  - {mistake: a swapped operator, weight: 3, from: "||", to: "&&"}
  - {mistake: a swapped operator, weight: 3, from: "and", to: "or"}
  - {mistake: a swapped operator, weight: 3, from: "or", to: "and"}
  - {mistake: min for max, weight: 3, from: "max ?(", to: "min"}
  - {mistake: max for min, weight: 3, from: "min ?(", to: "max"}
  - {mistake: the wrong end of equal values, weight: 9, from: "lower_bound", to: "upper_bound"}
  - {mistake: the wrong end of equal values, weight: 9, from: "upper_bound", to: "lower_bound"}
  - {mistake: the wrong end of equal values, weight: 9, from: "bisect_left", to: "bisect_right"}
  - {mistake: the wrong end of equal values, weight: 9, from: "bisect_right", to: "bisect_left"}
  - {mistake: equal values merged, weight: 9, from: "multiset", to: "set", everywhere: true, in: cpp}
  - {mistake: the wrong rounding, weight: 6, from: "ceil,round ?(", to: "floor", in: [c, cpp, java]}
  - {mistake: if for while, weight: 6, from: "while", to: "if", after: START, in: [c, cpp, java, python]}
  - {mistake: break for continue, weight: 5, from: "continue", to: "break"}
  - {mistake: continue for break, weight: 3, from: "break", to: "continue"}

  # Types
  - {mistake: a type too narrow, weight: 30, from: "long long ?NAME,;,END,>,)", to: "int", everywhere: true, in: [c, cpp]}
  - {mistake: a type too narrow, weight: 6, from: "long long ?NAME", to: "int", in: [c, cpp]}
  - {mistake: a type too narrow, weight: 6, from: "ll,LL,int64_t ?NAME", to: "int", after: START, in: [c, cpp]}
  - {mistake: a type too narrow, weight: 20, from: "int64_t,uint64_t", to: "int", everywhere: true, in: [c, cpp]}
  - {mistake: a type too narrow, weight: 20, from: "long", to: "int", everywhere: true, in: java}
  - {mistake: a type too narrow, weight: 12, from: "int64,qword", to: "longint", in: pascal}
  - {mistake: a type too narrow, weight: 9, from: "longint", to: "smallint", in: pascal}
  - {mistake: a product that overflows, weight: 12, from: "1LL,1ll,1L *", to: ""}
  - {mistake: a product that overflows, weight: 12, from: "1LL,1ll,1L ?<<", to: "1"}
  - {mistake: a product that overflows, weight: 12, from: "( ll,LL,long,int64_t ) ?NAME,(", to: "", in: [c, cpp, java]}
  - {mistake: a product that overflows, weight: 12, from: "( long long ) ?NAME,(", to: "", in: [c, cpp]}
  - {mistake: float for double, weight: 20, from: "double", to: "float", everywhere: true, in: [c, cpp]}
  - {mistake: float for double, weight: 9, from: "long double", to: "double", everywhere: true, in: [c, cpp]}
  - {mistake: float for double, weight: 12, from: "double,real,extended", to: "single", in: pascal}

  # What is left out
  - {mistake: a dropped special case, weight: 9, from: "if ( ANY )", to: "if (0)", in: [c, cpp]}
  - {mistake: a dropped special case, weight: 9, from: "if ( ANY )", to: "if (false)", in: java}
  - {mistake: a dropped special case, weight: 9, from: "if ANY then", to: "if false then", in: pascal}
  - {mistake: a dropped special case, weight: 9, from: "?if,elif WORD ANY :", to: "{1} False:", after: START, in: python}
  - {mistake: a dropped check, weight: 4, from: "if ( ANY )", to: "if (1)", in: [c, cpp]}
  - {mistake: a dropped check, weight: 4, from: "if ( ANY )", to: "if (true)", in: java}
  - {mistake: a dropped check, weight: 4, from: "?if,elif WORD ANY :", to: "{1} True:", after: START, in: python}
  - {mistake: a dropped condition, weight: 9, from: "&&,|| ANY ?),&&,||,;", to: "", after: OPERAND}
  - {mistake: a dropped condition, weight: 9, from: "ANY &&,||", to: "", after: "(,return"}
  - {mistake: a dropped condition, weight: 9, from: "and,or ANY ?),:,and,or,then,do,END", to: ""}
  - {mistake: a dropped condition, weight: 9, from: "ANY and,or", to: "", after: "if,elif,while,return"}
  - {mistake: a dropped maximum or minimum, weight: 6, from: "max,min ( ANY , ANY )", to: ["({1})", "({2})"], after: "=,:=,return,(,+,-,*,+=,<<"}
  - {mistake: a dropped absolute value, weight: 7, from: "abs,fabs,llabs ?(", to: "", after: "=,:=,return,(,+,-,*,+=,<,>,if"}
  - {mistake: a dropped modulus, weight: 10, from: "%,mod NAME,NUMBER", to: "", after: OPERAND}
  - {mistake: a dropped modulus, weight: 10, from: "+ mod,MOD,Mod,M,P ?)", to: "", after: OPERAND}
  - {mistake: a dropped sort, weight: 6, from: "sorted", to: "list", in: python}
  - {mistake: a dropped reset, weight: 8, from: "NAME =,:= 0,false,False ?;", to: "", after: START, in: [c, cpp, java, pascal]}
  - {mistake: a dropped reset, weight: 8, from: "memset,fill,fillchar ( ANY ) ?;", to: "", after: START}
  - {mistake: a dropped reset, weight: 8, from: "ANY . clear ( ) ?;", to: "", after: START}
  - {mistake: a dropped statement, weight: 4, from: "NAME ?=,:=,+=,-=,*=,/=,%=,|=,^=,++,--,[,(,.,-> ANY ?;", to: "", after: START, in: [c, cpp, java, pascal]}
  - {mistake: a dropped statement, weight: 4, from: "NAME ?=,+=,-=,*=,//=,%=,|=,^=,[,(,. ANY ?END", to: "pass", after: START, in: python}
  - {mistake: a dropped statement, weight: 4, from: "break,continue,return ?;", to: ""}
  - {mistake: a dropped statement, weight: 4, from: "break,continue,return ?END", to: "pass", in: python}

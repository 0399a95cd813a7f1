// The words and marks of PPL. src/syntax/tokens.cpp applies the few rules that depend on a token's neighbours.
lexer grammar PplLexer;

options { caseInsensitive = true; }

tokens {
  BARE,           // an unquoted search value of several tokens, such as 10.0.0.1 or -1d@d
  LEGACY_SOURCE   // a SOURCE that ordinary conditions follow, as in PPL-on-Spark
}

// Keywords only where a command starts. Commands of one shape share a token. Keep SEARCH first and REFUSED last.
SEARCH: 'search';
EVAL: 'eval' | 'fieldformat';
FIELDS: 'fields' | 'table';
RENAME: 'rename';
SORT: 'sort';
HEAD: 'head';
REVERSE: 'reverse';
DEDUP: 'dedup';
TOP: ('top' | 'rare') '_approx'?;
STATS: ('event' | 'stream')? 'stats' | 'time'? 'chart';
TRENDLINE: 'trendline';
BIN: 'bin';
TIMEWRAP: 'timewrap';
TOTALS: 'add' 'col'? 'totals';
LOOKUP: 'lookup';
APPEND: 'append' ('pipe' | 'col')?;
MULTISEARCH: 'multisearch';
UNION: 'union';
GRAPHLOOKUP: 'graphlookup';
REGEX: 'regex';
PARSE: 'parse' | 'grok';
REX: 'rex';
SPATH: 'spath';
PATTERNS: 'patterns';
FILLNULL: 'fillnull';
REPLACE: 'replace';
CONVERT: 'convert';
FOREACH: 'foreach';
EXPAND: 'mv'? 'expand' | 'mvcombine' | 'nomv';
FLATTEN: 'flatten';
TRANSPOSE: 'transpose';
XYSERIES: 'xyseries';
UNTABLE: 'untable';
MAKERESULTS: 'makeresults';
DESCRIBE: 'describe';
FIELDSUMMARY: 'fieldsummary';
REFUSED: 'ml' | 'ad' | 'kmeans' | 'correlate';

// Keywords only at the start of the query, and before the first `=` of a search.
EXPLAIN: 'explain';
EXPLAIN_MODE: 'simple' | 'standard' | 'cost' | 'extended' | 'formatted' | 'codegen';
SOURCE: 'source' | 'index';

// Keywords that are names as well. Keep WHERE first and WITH last.
WHERE: 'where';
JOIN: 'join';
AS: 'as';
BETWEEN: 'between';
ELSE: 'else';
EXISTS: 'exists';
FROM: 'from';
IN: 'in';
INTERVAL: 'interval';
IS: 'is';
MATCHES: 'i'? 'like' | 'regexp' | 'contains';
NULL_WORD: 'null';
ON: 'on';
OVER: 'over';
USING: 'using';
WITH: 'with';

// Reserved.
AND: 'and';
OR: 'or';
XOR: 'xor';
NOT: 'not';
BY: 'by';
BOOLEAN: 'true' | 'false';

PIPE: '|';
COMMA: ',';
DOT: '.';
COLON: ':';
SEMICOLON: ';';
LPAREN: '(';
RPAREN: ')';
LBRACKET: '[';
RBRACKET: ']';
EQUAL: '=';
UNEQUAL: '!=' | '<>';
DOUBLE_EQUAL: '==';
ORDERING: [<>] '='?;
ARROW: '->';
TWO_WAY_ARROW: '<->';
PLUS: '+';
MINUS: '-';
STAR: '*';
SLASH: '/';
PERCENT: '%';
CARET: '^';

NUMBER: Digits Exponent? | Digits? '.' Digits Exponent? [df]?;
// A span such as 5m or 1.5log2, or a search value such as 5xx.
DIGIT_WORD: Digits ('.' Digits)? Letter (Letter | [0-9])*;
STRING: '\'' (~['\\] | '\\' . | '\'\'')* '\'' | '"' (~["\\] | '\\' . | '""')* '"';
QUOTED_NAME: '`' (~[`\\] | '\\' . | '``')* '`';
PARAMETER: '${' (Letter | [0-9])+ '}';
// A whole dotted name is one token.
WORD: WordStart (WordPart | '.' (WordPart | '@'))*;

BLANK: [ \t\r\n\f\u00A0\uFEFF]+ -> skip;
LINE_COMMENT: '//' ('\\' '\r'? '\n' | ~[\r\n])* -> skip;
COMMENT: '/*' CommentText '*'+ '/' -> skip;
UNCLOSED_COMMENT: '/*' CommentText '*'* EOF;
STRAY: .;

fragment Digits: [0-9]+;
fragment Exponent: 'e' [+\-]? Digits;
fragment CommentText: (~'*' | '*'+ ~[*/])*;
fragment Letter: [a-z_] | Foreign;
// The blocks of letters, leaving out those of punctuation and symbols: a pasted curly quote is an error.
fragment Foreign options { caseInsensitive = false; }
  : [\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u1FFF\u2C00-\u2DFF\u3005-\u3007\u3040-\uD7FF\uF900-\uFDCF\u{10000}-\u{1EFFF}\u{20000}-\u{3FFFF}];
fragment WordStart: Letter | [@*] | Placeholder | Subscript;
fragment WordPart: Letter | [0-9*\-] | Placeholder | Subscript;
fragment Placeholder: '<<' (Letter | [0-9])+ '>>';
fragment Subscript: '{' [0-9]* '}';

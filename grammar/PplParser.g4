// The shape of each command. Which options and functions exist is for the analyzer to say.
parser grammar PplParser;

options { tokenVocab = PplLexer; }

query: (EXPLAIN EXPLAIN_MODE?)? pipeline SEMICOLON? EOF;

pipeline: PIPE* ((command | search) (PIPE command?)*)?;

subsearch: LBRACKET pipeline RBRACKET;

command
  : SEARCH search
  | WHERE expression
  | EVAL assignment (COMMA assignment)*
  | FIELDS (PLUS | MINUS)? names
  | RENAME name alias (COMMA? name alias)*
  | SORT literal? sortKey (COMMA sortKey)*
  | HEAD (setting | literal)? (FROM literal)?
  | REVERSE
  | DEDUP literal? names setting*
  | TOP literal? setting* names (BY names)?
  | STATS option* term (COMMA term)* option* (OVER term option*)? (keys option*)?
  | TRENDLINE (keyword sortKey)? (call alias?)+
  | BIN name (setting | alias)*
  | TIMEWRAP literal setting*
  | TOTALS setting* (names setting*)?
  | keyword* JOIN (setting COMMA?)* ((ON | WHERE) expression tables | table (COMMA? table)*? subsearch? | subsearch) alias?
  | LOOKUP table renames (keyword renames)?
  | APPEND setting* subsearch
  | MULTISEARCH subsearch+
  | UNION setting* (table | subsearch) (COMMA? (table | subsearch))*
  | GRAPHLOOKUP tables (option (COMMA literal)*)+ AS name
  | REGEX name (EQUAL | UNEQUAL) literal
  | PARSE (name constant | expression constant)
  | REX setting* literal setting*
  | SPATH (setting | name | literal)+
  | PATTERNS setting* expression keys? setting*
  | FILLNULL (WITH expression (IN names)? | USING assignment (COMMA assignment)* | option names?)
  | REPLACE literal WITH literal (COMMA literal WITH literal)* IN names
  | CONVERT setting* call alias? (COMMA? call alias?)*
  | FOREACH (setting | call | name | literal)* subsearch
  | EXPAND name alias? setting*
  | FLATTEN name (AS (names | LPAREN names RPAREN))?
  | TRANSPOSE (setting | literal)*
  | XYSERIES setting* name name IN LPAREN literal (COMMA literal)* RPAREN names
  | UNTABLE name name name
  | MAKERESULTS setting*
  | DESCRIBE tables
  | FIELDSUMMARY (setting (COMMA name)*)+
  | REFUSED ~(PIPE | RBRACKET)*
  ;

// The parts of commands.

names: name (COMMA? name)*;
renames: name alias? (COMMA name alias?)*;
term: (call | name) alias?;
keys: BY term (setting* COMMA? term)*;
sortKey: (PLUS | MINUS)? (call | name) direction?;
direction: WORD;
keyword: WORD;
alias: AS name;
assignment: name EQUAL expression (DOT expression)*;
setting: WORD EQUAL (literal | name);
option: WORD EQUAL expression;
tables: subsearch | table (COMMA table)*;
table: DOT? name (COLON name)? | BARE | DIGIT_WORD | PARAMETER;

// The search expression is a language of its own: OR binds tighter than AND.

search: LEGACY_SOURCE source (AND? expression)? | (SOURCE source | filter)+;
source: EQUAL tables alias?;

filter
  : NOT filter
  | filter OR filter
  | filter AND filter
  | LPAREN filter RPAREN
  | name (EQUAL | UNEQUAL | ORDERING) value
  | name IN LPAREN value (COMMA value)* RPAREN
  | value
  ;

value: STRING | BARE | WORD | NUMBER | DIGIT_WORD | BOOLEAN | STAR | QUOTED_NAME | PARAMETER
  | WHERE | JOIN | AS | BETWEEN | ELSE | EXISTS | FROM | INTERVAL | MATCHES | ON | OVER | USING | WITH;

// Expressions, tightest first.

expression
  : call
  | INTERVAL (literal | name | call | group) WORD
  | EXISTS subsearch
  | WORD STRING
  | name
  | constant
  | group
  | subsearch
  | (PLUS | MINUS) expression
  | expression (STAR | SLASH | PERCENT) expression
  | expression (PLUS | MINUS) expression
  | expression NOT? IN subsearch
  | expression (EQUAL | DOUBLE_EQUAL | UNEQUAL | ORDERING | TWO_WAY_ARROW | NOT? MATCHES) expression
  | expression NOT? IN group
  | expression NOT? BETWEEN bound AND bound
  | expression IS NOT? NULL_WORD
  | NOT expression
  | expression AND expression
  | expression XOR expression
  | expression OR expression
  | expression ARROW expression
  ;

// Arithmetic only, so that the AND of a BETWEEN is never a conjunction.
bound
  : call
  | WORD STRING
  | name
  | constant
  | group
  | subsearch
  | (PLUS | MINUS) bound
  | bound (STAR | SLASH | PERCENT) bound
  | bound (PLUS | MINUS) bound
  ;

group: LPAREN expression (COMMA expression)* RPAREN;
call: (WORD | MATCHES | EXISTS) LPAREN (argument ((COMMA | AS | IN | FROM | ELSE) argument)*)? RPAREN;
argument: NUMBER WORD | fieldList | expression;
fieldList: LBRACKET weighted (COMMA weighted)* RBRACKET;
weighted: (name | STRING) (CARET? NUMBER)?;

literal: (PLUS | MINUS)? constant;
constant: NUMBER | DIGIT_WORD | STRING | BOOLEAN | PARAMETER;

name: namePart (DOT namePart)*;
namePart: WORD | QUOTED_NAME | STAR
  | WHERE | JOIN | AS | BETWEEN | ELSE | EXISTS | FROM | IN | INTERVAL | IS | MATCHES | NULL_WORD | ON | OVER | USING | WITH;

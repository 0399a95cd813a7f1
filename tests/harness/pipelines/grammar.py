"""What a random pipeline may say.

`<rule>` stands for one of that rule's forms. The generator has rules of its own: `<field>` and `<KIND field>` name a
column of the rows so far, `<right KIND field>` one of `<right>`, which is a subsearch, and `<commands>` goes on from
the rows so far.
"""

from .tables import STRINGS, TIMES

KINDS = {
    **dict.fromkeys(("tinyint", "smallint", "int", "bigint"), "int"),
    **dict.fromkeys(("float", "double", "decimal"), "real"),
    "string": "text",
    "boolean": "bool",
    "timestamp": "time",
    "array": "array",
}


def _forms(text: str) -> list[str]:
    return [form.strip() for line in text.strip().splitlines() for form in line.split(";")]


CONSTANTS = {
    "int": _forms("0; 1; 2; 3; -1; 10"),
    "real": _forms("0.5d; 2.0d; -1.5d"),
    "text": [f'"{text}"' for text in STRINGS],
    "bool": _forms("true; false"),
    "time": [f"timestamp('{time}')" for time in TIMES],
    "array": _forms("array(1, 2); array(3)"),
}

RULES = {
    "name": _forms("""
        a; b; n; A; N; K; S; k; s; x; `select`; `order`; `count`; `a b`; `q"t`; `it's`; t; u; `_row`; rn; `1`
    """),
    "table": _forms("t; t; t; t; u; u; u; none"),
    "small": _forms("1; 2; 3; 5"),
    "flag": _forms("true; false"),
    "sign": _forms("+; -"),
    "compare": _forms("=; !=; <; <=; >; >="),
    "span": _forms("30m; 1h; 2h; 1d"),
    "number": _forms("<int>; <int>; <real>"),
    "number field": _forms("<int field>; <int field>; <real field>"),
    "value": _forms("<int>; <int>; <real>; <text>; <text>; <bool>; <time>; <array>; <constant int>; <constant text>"),
    "int": _forms("""
        (<int> + <int>); (<int> - <int>); (<int> * <small>); (<int> / <int>); (<int> % <int>); abs(<int>)
        length(<text>); locate(<text>, <text>); hour(<time>); day_of_week(<time>); floor(<real>); ceil(<real>)
        if(<bool>, <int>, <int>); coalesce(<int>, <int>); nullif(<int>, <int>); case(<bool>, <int>, <bool>, <int>)
        cast(<bool> as int); array_length(<array>); mvindex(<array>, <constant int>); max(<int>, <int>)
        timestampdiff(minute, <time>, <time>); sign(<int>); (-<int field>); cast(<text> as int); cast(<real> as int)
        round(<int>); datediff(<time>, <time>); week(<time>); strcmp(<text>, <text>); coalesce(null, <int>)
    """),
    "real": _forms("""
        (<real> + <number>); (<number> - <real>); (<real> * <small>); (<real> / 4); abs(<real>)
        cast(<int> as double); if(<bool>, <real>, <number>); ifnull(<real>, <number>); min(<real>, <real>)
        round(<real>); (<real> % 2); pow(<small>, 2); cast(<text> as double); (<real> * 1.5); (<int> + 0.25)
    """),
    "text": _forms("""
        concat(<text>, <text>); upper(<text>); lower(<text>); trim(<text>); substring(<text>, <small>, <small>)
        left(<text>, <small>); right(<text>, <small>); reverse(<text>); cast(<int> as string); replace(<text>, 'a', '')
        if(<bool>, <text>, <text>); coalesce(<text>, <text>); nullif(<text>, <text>); case(<bool>, <text> else <text>)
        date_format(<time>, '%d %H'); concat_ws('-', <text>, <text>); (<text> + <text>); cast(<time> as string)
        cast(<bool> as string); dayname(<time>); md5(<text>); json_extract(json_object('a', <int>), 'a')
    """),
    "bool": _forms("""
        (<number> <compare> <number>); (<int> <compare> <int>); (<text> <compare> <text>); (<time> <compare> <time>)
        (<bool> and <bool>); (<bool> or <bool>); (<bool> xor <bool>); (not <bool>); isnull(<value>); isnotnull(<field>)
        (<int> in (1, 2, <int>)); (<text> not in ('a', '')); (<int> between <int> and <int>); like(<text>, 'a%')
        isempty(<text>); isblank(<text>); (<bool> = <bool>)
    """),
    "time": _forms("date_add(<time>, interval <small> hour); coalesce(<time>, <time>); if(<bool>, <time>, <time>)"),
    "array": _forms("""
        array(<int>, <int>); mvappend(<array>, <int>); mvdedup(<array>); filter(<array>, e -> e != <int>)
    """),
    "condition": _forms("<bool>; <bool>; isnotnull(<field>); <int field> <compare> <constant int>"),
    "subquery": _forms("""
        <int field> in [<right> | fields <right int field>]; <text field> not in [<right> | fields <right text field>]
        exists [<right> | where <right int field> = <int field>]
        not exists [<right> | where <right int field> <compare> <int field>]
        <int field> in [<right> | where <right text field> = <text field> | head 2 | fields <right int field>]
        <int> = [<right> | where <right int field> > <int field> | head 1 | fields <right int field>]
        <int> <compare> [<right> | stats max(<right int field>)]
        <int> <compare> [<right> | where <right text field> = <text field> | stats count()]
    """),
    "running": _forms("""
        count(); count(); count(<field>); count(eval(<bool>)); dc(<field>); sum(<number field>); sum(<int>)
        avg(<number field>); min(<number field>); max(<number field>); min(<text field>); max(<time field>)
    """),
    "aggregate": _forms("""
        <running>; <running>; <running>; <running>; <running>; <running>; <running>; <running>
        first(<field>); last(<field>); median(<int field>); percentile(<number field>, 75); take(<int field>, 2)
        list(<text field>); values(<int field>)
    """),
    "aggregates": _forms("<aggregate>; <aggregate> as <name>; <aggregate> as <name>, <aggregate> as <name>"),
    "keys": _forms("<field>; <field>; <field>, <field>"),
    "by": _forms("; by <keys>; by <keys>"),
    "nullable": _forms("; ; bucket_nullable=false"),
    "frame": _forms("""
        ; ; current=false; window=<small>; window=<small> global=false; window=<small> current=false
        reset_before=(<condition>); reset_after=(<condition>)
    """),
    "series": _forms("; limit=1; limit=2; limit=1 useother=false; limit=2 usenull=false; limit=0"),
    "join": _forms("inner; left; left; right; full; semi; anti"),
    "match": _forms("""
        l.<int field> = r.<right int field>; l.<text field> = r.<right text field>
        l.<int field> = r.<right int field> and l.<text field> <compare> r.<right text field>
    """),
    "source": _forms("""
        source=<table>; source=<table>; source=<table>; source=<table>; source=<table>; source=<table>
        source=<table> k>0; source=<table> NOT s="a*"; source=t, u; multisearch [source=t] [source=<table> k<3]
    """),
    # Aggregations of one table, which the optimizer merges.
    "summary": _forms("stats <running>; stats <running> by k; stats <running> as <name> by s; stats count() by k, s"),
    "command": _forms("""
        where <condition>; where <condition>; where <subquery>; eval <name> = <subquery>
        eval <name> = <value>; eval <name> = <value>; eval <field> = <value>; eval <name> = <value>, <name> = <value>
        fields <keys>; fields <field>, <keys>; fields - <field>; rename <field> as <name>
        sort <sign> <field>; sort <sign> <field>, <sign> <field>; sort <small> <sign> <field>; reverse
        head <small>; head 5 from <small>; dedup <keys>; dedup <small> <keys> keepempty=<flag> consecutive=<flag>
        stats <nullable> <aggregates> <by>; stats <aggregates> by <keys>; stats <aggregates> by span(<int field>, 2)
        stats <aggregates> by span(<time field>, <span>) as <name>, <field>
        eventstats <nullable> <aggregates> <by>; streamstats <frame> <nullable> <aggregates> <by>
        streamstats <frame> <running> as <name> <by>; trendline sma(2, <number field>) as <name>
        top <small> <field> <by>; rare <small> usenull=<flag> <keys>
        bin <int field> span=<small>; bin <time field> span=<span>; bin <int field> bins=3 as <name>
        timechart span=<span> <running>; timechart span=<span> <series> <running> by <field>
        timechart span=2h cont=true <series> <running> by <text field>
        chart <series> <running> over <field> by <field>; chart <running> by <field>
        append [<right>]; union [<right>]; appendpipe [<commands>]; append [source=t | <summary>]
        appendcol override=<flag> [<summary>]; <summary> | appendcol [<summary>]
        stats count() by <keys> | append [source=t | stats count() by k]
        addtotals <int field> <number field>; addcoltotals <int field>
        <join> join left=l right=r on <match> [<right>]; <join> join left=l right=r on <match> [<right>]
        join type=left overwrite=<flag> max=<small> k [<right>]; join s [<right>]
        lookup u k as <int field> replace X as <name>; lookup t s as <text field> append k as <int field>
        fillnull with <constant int> in <int field>; fillnull value='-'; replace 'a*' with '*z' in <text field>
        rex field=<text field> '(?<a>[a-z]+)'; regex <text field> != 'a'
        expand <array field>; mvexpand <array field> limit=2
        foreach <int field> <real field> [eval <<FIELD>>_2 = <<FIELD>> * 2]; parse <text field> '(?<n>.).*'
        trendline sort <sign> <field> sma(3, <int field>); bin <real field> span=2; addtotals col=true labelfield='s'
        timechart span=1h <running> | timewrap 1d; timechart bins=4 <running>, count() as n by <text field>
        xyseries <field> <text field> in ('a', 'A') <number field>; fields <int field>, <text field> | transpose 3
        fields <field>, <int field>, <text field> | untable <field> <name> <name>
    """),
}

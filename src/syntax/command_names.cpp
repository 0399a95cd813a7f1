#include "syntax/command_names.h"

#include <array>

#include "core/format.h"
#include "core/suggest.h"

namespace ppl2sql::syntax {
namespace {

constexpr auto usages = std::to_array<std::string_view>({
    "addcoltotals [FIELDS] [labelfield='s'] [label='s']",
    "addtotals [FIELDS] [row=B] [col=B] [fieldname='s'] [labelfield='s'] [label='s']",
    "append [maxout=N] [ source=TABLE | COMMAND... ]",
    "appendcol [override=B] [ COMMAND... ]",
    "appendpipe [ COMMAND... ]",
    "bin FIELD [span=SPAN] [minspan=N] [bins=N] [start=N] [end=N] [as NAME]",
    "chart [OPTIONS] AGGREGATE(FIELD) [as NAME] [over FIELD] [by FIELD]",
    "convert [timeformat='s'] FUNCTION(FIELD) [as NAME], ...",
    "dedup [N] FIELDS [keepempty=B] [consecutive=B]",
    "describe TABLE",
    "eval NAME = EXPRESSION, ...",
    "eventstats AGGREGATE(FIELD) [as NAME], ... [by FIELDS]",
    "expand FIELD [as NAME]",
    "fieldformat NAME = ['prefix' .] EXPRESSION [. 'suffix'], ...",
    "fields [+|-] FIELDS",
    "fieldsummary includefields=FIELD, ... [nulls=B]",
    "fillnull with VALUE [in FIELDS], or using FIELD = VALUE, ...",
    "flatten FIELD [as NAMES]",
    "foreach [mode=MODE] FIELDS [ eval NAME = EXPRESSION, ... ]",
    "graphlookup TABLE start=FIELD edge=FROM-->TO [OPTIONS] as NAME",
    "grok FIELD 'pattern'",
    "head [N] [from M]",
    "join [OPTIONS] [on CONDITION | FIELDS] TABLE [as ALIAS]",
    "lookup TABLE KEY [as FIELD], ... [replace|append FIELD [as NAME], ...]",
    "makeresults [count=N] [format=csv|json data='text']",
    "multisearch [ SEARCH ] [ SEARCH ]...",
    "mvcombine FIELD",
    "mvexpand FIELD [limit=N]",
    "nomv FIELD",
    "parse FIELD 'regex'",
    "patterns FIELD [by FIELDS] [OPTIONS]",
    "rare [N] [OPTIONS] FIELDS [by FIELDS]",
    "regex FIELD = 'pattern'",
    "rename OLD as NEW, ...",
    "replace 'old' with 'new', ... in FIELDS",
    "reverse",
    "rex field=FIELD [OPTIONS] 'regex'",
    "search source=TABLE [FIELD=VALUE]...",
    "sort [N] [+|-]FIELD, ...",
    "spath input=FIELD [output=NAME] [PATH]",
    "stats AGGREGATE(FIELD) [as NAME], ... [by FIELDS]",
    "streamstats [OPTIONS] AGGREGATE(FIELD) [as NAME], ... [by FIELDS]",
    "table [+|-] FIELDS",
    "timechart [OPTIONS] AGGREGATE(FIELD) [as NAME], ... [by FIELD]",
    "timewrap SPAN [align=end|now] [series=relative|short]",
    "top [N] [OPTIONS] FIELDS [by FIELDS]",
    "transpose [N] [column_name='s']",
    "trendline [sort FIELD] sma|wma(N, FIELD) [as NAME]...",
    "union [maxout=N] TABLE|[ SEARCH ], ...",
    "untable X NAME VALUE",
    "where CONDITION",
    "xyseries X Y in ('value', ...) FIELDS",
});

std::string_view command_of(std::string_view usage) { return usage.substr(0, usage.find(' ')); }

}  // namespace

Diagnostic unknown_command(std::string_view word, Span span) {
  std::vector<std::string_view> names;
  names.reserve(usages.size());
  for (const auto line : usages) names.push_back(command_of(line));
  return {Code::unknown_command, formatted("unknown command '{}'", word), span, did_you_mean(word, names)};
}

std::string_view usage(std::string_view command) {
  for (const auto line : usages) {
    if (command_of(line) == command) return line;
  }
  return {};
}

}  // namespace ppl2sql::syntax

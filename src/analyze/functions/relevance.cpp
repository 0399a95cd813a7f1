#include <algorithm>

#include "analyze/functions/function.h"
#include "analyze/relevance/searcher.h"
#include "core/error.h"
#include "core/strings.h"
#include "plan/primitives/logic.h"

namespace ppl2sql::analyze {
namespace {

using namespace relevance;
using Form = TextQuery::Form;
using Syntax = ast::Expr::Kind;

constexpr std::string_view word_options =
    "operator minimum_should_match fuzziness prefix_length max_expansions fuzzy_transpositions fuzzy_rewrite";
constexpr std::string_view match_options = "zero_terms_query lenient auto_generate_synonyms_phrase_query";
constexpr std::string_view query_options =
    "default_operator minimum_should_match analyze_wildcard lenient fuzzy_prefix_length fuzzy_max_expansions "
    "fuzzy_transpositions quote_field_suffix auto_generate_synonyms_phrase_query";

ast::Expr field_name(const ast::Expr& syntax) {
  // A weight may stand inside the quotes too.
  return syntax.is(Syntax::string) ? ast::dotted_name(syntax.text.substr(0, syntax.text.find('^')), syntax.span)
                                   : syntax;
}

// A relevance call taken apart: its fields, if it has any, then its query, then its options.
class Search {
 public:
  Search(const Call& call, std::size_t query_index, std::string_view known)
      : call_(call),
        query_(query_at(query_index)),
        options_(call.syntax, std::span(call.syntax.args).subspan(query_index + 1),
                 formatted("{} analyzer boost", known)) {}
  /// For a function whose list of fields is optional.
  Search(const Call& call, std::string_view known)
      : Search(call, call.syntax.args[0].is(Syntax::list) ? 1 : 0, known) {}

  [[nodiscard]] const std::string& text() const { return query_.text; }
  [[nodiscard]] const MatchOptions& options() const { return options_; }

  [[nodiscard]] Expr in_field(Form form) const {
    const auto name = field_name(call_.syntax.args[0]);
    const auto found = name.is(Syntax::name) ? scope().try_resolve(name) : std::nullopt;
    const auto value = found && !found->all.empty() ? found->all : call_.expressions.value(name);
    const Fields fields{{found ? found->name : std::string(call_.context().text_of(name.span)), value}};
    return run(false, [&](Searcher& searcher) { return searcher.match({.form = form, .text = text()}, fields); });
  }

  [[nodiscard]] Expr in_some_field() const {
    const auto listed = listed_fields();
    return run(!listed, [&](Searcher& searcher) {
      return searcher.match({.form = options_.form, .text = text()},
                            listed ? *listed : fields_named(name_of("*"), scope()));
    });
  }

  [[nodiscard]] Expr as_query(const std::function<TextQuery()>& parse) const {
    const auto listed = listed_fields();
    return run(!listed, [&](Searcher& searcher) { return searcher.query(parse(), listed); });
  }

 private:
  [[nodiscard]] const Scope& scope() const { return call_.expressions.scope(); }

  [[nodiscard]] const ast::Expr& query_at(std::size_t index) const {
    if (index == call_.size() || call_.syntax.args[index].calls("="))
      fail(Code::invalid_argument, call_.syntax.span, formatted("{} needs a query", call_.syntax.text));
    const auto& query = call_.syntax.args[index];
    const bool is_word = query.is(Syntax::word) || (query.is(Syntax::name) && !scope().try_resolve(query, true));
    if (!is_word && !query.is(Syntax::string) && !query.is(Syntax::number) && !query.is(Syntax::boolean)) {
      call_.fail_at(index, Code::invalid_argument, formatted("the query of {} must be a constant", call_.syntax.text),
                    index == 0 ? "fields go in brackets, such as [title, body]" : "put it in quotes");
    }
    return query;
  }

  // Nothing stands for all fields.
  [[nodiscard]] std::optional<Fields> listed_fields() const {
    const auto& list = call_.syntax.args[0];
    if (!list.is(Syntax::list)) return std::nullopt;
    Fields fields;
    for (const auto& item : list.args) {
      const auto name = field_name(item);
      if (!name.is(Syntax::name)) fail(Code::invalid_argument, item.span, "expected the name of a field");
      if (name.text == "*") return std::nullopt;
      std::ranges::move(located(item.span, [&] { return fields_named(name, scope()); }), std::back_inserter(fields));
    }
    return fields;
  }

  [[nodiscard]] Expr run(bool searches_all, const std::function<Expr(Searcher&)>& search) const {
    Searcher searcher(options_, options_.lenient.value_or(searches_all), scope(), call_.context());
    return coalesce({located(query_.span, [&] { return search(searcher); }), false});
  }

  const Call& call_;
  const ast::Expr& query_;
  MatchOptions options_;
};

Expr match(const Call& call) {
  return Search(call, 1, formatted("{} {}", word_options, match_options)).in_field(Form::words);
}

Expr match_bool_prefix(const Call& call) { return Search(call, 1, word_options).in_field(Form::words_prefix); }

Expr match_phrase(const Call& call) { return Search(call, 1, "slop zero_terms_query").in_field(Form::phrase); }

Expr match_phrase_prefix(const Call& call) {
  return Search(call, 1, "slop zero_terms_query max_expansions").in_field(Form::phrase_prefix);
}

Expr multi_match(const Call& call) {
  return Search(call, formatted("type slop {} {} tie_breaker cutoff_frequency", word_options, match_options))
      .in_some_field();
}

Expr simple_query_string(const Call& call) {
  const Search search(call, formatted("flags {}", query_options));
  const auto& options = search.options();
  return search.as_query([&] { return parse_simple_query_string(search.text(), options.blank, options.flags); });
}

Expr query_string(const Call& call) {
  const Search search(call, formatted("type phrase_slop fuzziness escape time_zone allow_leading_wildcard {} "
                                      "quote_analyzer tie_breaker rewrite fuzzy_rewrite max_determinized_states "
                                      "enable_position_increments",
                                      query_options));
  const auto& options = search.options();
  return search.as_query([&] {
    return options.is_literal ? literal_query(search.text()) : parse_query_string(search.text(), options.blank);
  });
}

}  // namespace

FunctionFamily relevance_functions() {
  return {
      "Relevance",
      {
          {"match", "syntax syntax syntax*",
           "`match(field, query, option=value, ...)`: whether the field has any word of the query.", match},
          {"match_bool_prefix", "syntax syntax syntax*",
           "`match_bool_prefix(field, query, option=value, ...)`: as `match`, the last word being a prefix.",
           match_bool_prefix},
          {"match_phrase", "syntax syntax syntax*",
           "`match_phrase(field, query, option=value, ...)`: whether it has all the words, adjacent and in order.",
           match_phrase},
          {"match_phrase_prefix", "syntax syntax syntax*",
           "`match_phrase_prefix(field, query, option=value, ...)`: as `match_phrase`, the last word being a prefix.",
           match_phrase_prefix},
          {"multi_match", "syntax syntax*",
           "`multi_match([field, ...], query, option=value, ...)`: whether `match` holds for some field. No list means "
           "all.",
           multi_match},
          {"simple_query_string", "syntax syntax*",
           "`simple_query_string([field, ...], query, option=value, ...)`: whether a query such as `disk +-\"node 7\"` "
           "holds.",
           simple_query_string},
          {"query_string", "syntax syntax*",
           "`query_string([field, ...], query, option=value, ...)`: whether a Lucene query such as `disk AND ms:>9` "
           "holds.",
           query_string},
      }};
}

}  // namespace ppl2sql::analyze

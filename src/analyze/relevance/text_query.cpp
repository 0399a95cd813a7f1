#include "analyze/relevance/text_query.h"

#include "core/error.h"
#include "core/strings.h"

namespace ppl2sql::analyze::relevance {

void check_nesting(int depth) {
  if (depth > deepest_nesting)
    fail(Code::limit, {}, formatted("this query string is nested more than {} deep", deepest_nesting));
}

TextQuery literal_query(std::string_view text) {
  TextQuery query{.form = TextQuery::Form::words};
  for (auto at = text.find_first_not_of(blanks); at != std::string_view::npos;) {
    const auto end = text.find_first_of(blanks, at);
    query.terms.emplace_back(text.substr(at, end - at));
    at = text.find_first_not_of(blanks, end);
  }
  query.text = join(query.terms, " ");
  return query;
}

}  // namespace ppl2sql::analyze::relevance

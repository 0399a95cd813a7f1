#pragma once

#include "analyze/context.h"
#include "analyze/relevance/options.h"
#include "analyze/words.h"

// One term of a query against one field. In every condition here, null stands for false.
namespace ppl2sql::analyze::relevance {

struct SearchedField {
  SearchedField(std::string field_name, Expr field)
      : name(std::move(field_name)), value(std::move(field)), words(value) {}

  /// That of the value, or of an array's elements.
  [[nodiscard]] const Type& type() const { return value.is(Kind::array) ? value.type().element() : value.type(); }

  std::string name;
  Expr value;
  /// Of use only for text. Kept, so that all terms share one cutting.
  Words words;
};

class FieldMatcher {
 public:
  /// Unless `lenient`, a term that a field's type cannot read is an error.
  FieldMatcher(const MatchOptions& options, bool lenient, const Context& context)
      : options_(options), lenient_(lenient), context_(context) {}

  /// A condition for each word that the term is cut into, which `operator` is yet to join. A phrase is one, and text
  /// without words gives none. `is_fuzzy` applies `fuzziness` to the words.
  Exprs match(const SearchedField& field, const TextQuery& term, bool is_fuzzy);

 private:
  Exprs match_words(const SearchedField& field, const std::string& text, bool ends_in_prefix, bool is_fuzzy);
  Exprs match_phrase(const SearchedField& field, const TextQuery& term);
  Expr match_whole(const SearchedField& field, const TextQuery& term, bool is_fuzzy);
  Expr match_range(const SearchedField& field, const TextQuery& term);
  Expr match_fuzzy(const SearchedField& field, const std::string& word, int edits);
  Expr match_typed(const SearchedField& field, const Primitive& comparison, const std::string& text);
  Expr unfit(const SearchedField& field, std::string_view what) const;
  void spend(std::size_t comparisons);

  const MatchOptions& options_;
  bool lenient_;
  const Context& context_;
  std::size_t comparisons_ = 0;
};

}  // namespace ppl2sql::analyze::relevance

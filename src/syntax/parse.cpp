#include "syntax/parse.h"

#include <atomic>
#include <optional>

#include "core/error.h"
#include "syntax/automaton.h"
#include "syntax/build_ast.h"
#include "syntax/characters.h"
#include "syntax/syntax_error.h"
#include "syntax/tokens.h"

namespace ppl2sql::syntax {
namespace {

namespace atn = antlr4::atn;

// Gives up at the first fault, and prints nothing.
class BailOut final : public antlr4::BailErrorStrategy {
 public:
  void reportError(antlr4::Parser* /*parser*/, const antlr4::RecognitionException& /*failure*/) override {}
};

class Parser final : public grammar::PplParser {
 public:
  using PplParser::enterRecursionRule;
  using PplParser::PplParser;

  void enterRecursionRule(antlr4::ParserRuleContext* context, size_t state, size_t rule, int precedence) override {
    if (_precedenceStack.size() > nesting_limit) {
      fail(Code::limit, span_of(*getCurrentToken()), formatted("the query nests deeper than {} levels", nesting_limit));
    }
    PplParser::enterRecursionRule(context, state, rule, precedence);
  }

  size_t nesting_limit = 0;
};

// One for each thread: building it costs far more than a parse.
class Reader {
 public:
  explicit Reader(bool is_first)
      : lexer_(&characters_),
        tokens_(lexer_),
        parser_(&tokens_),
        lexing_(lexer_, is_first),
        parsing_(parser_, is_first) {
    // The recognizers own their interpreters.
    lexer_.setInterpreter(new Unshared<atn::LexerATNSimulator>(lexer_, lexing_));
    parser_.setInterpreter(new Unshared<atn::ParserATNSimulator>(parser_, parsing_));
    parser_.removeErrorListeners();
    parser_.setErrorHandler(std::make_shared<BailOut>());
  }

  ast::Query read(std::string_view text, const Options& options) {
    auto* tree = attempt(text, options, Leniency::none, atn::PredictionMode::SLL);
    Diagnostic furthest;
    for (const auto leniency : {Leniency::none, Leniency::adjacent_conditions, Leniency::conditions_beside_source}) {
      if (tree != nullptr) break;
      tree = attempt(text, options, leniency, atn::PredictionMode::LL);
      if (leniency == Leniency::none || failure_.span.begin > furthest.span.begin) furthest = failure_;
    }
    if (tree == nullptr) throw Error(furthest);
    auto query = build_ast(*tree, text, options);
    parser_.reset();
    tokens_.clear();
    return query;
  }

  [[nodiscard]] size_t learnt_states() const { return parsing_.learnt_states(); }

  bool recognize(std::string_view text) {
    static const Options defaults;
    return attempt(text, defaults, Leniency::none, atn::PredictionMode::SLL) != nullptr;
  }

 private:
  Parser::QueryContext* attempt(std::string_view text, const Options& options, Leniency leniency,
                                atn::PredictionMode mode) {
    characters_.load(text);
    tokens_.load(text, leniency, options.limits.nesting);
    parser_.reset();
    parser_.nesting_limit = options.limits.nesting;
    parser_.getInterpreter<atn::ParserATNSimulator>()->setPredictionMode(mode);
    try {
      return parser_.query();
    } catch (const antlr4::ParseCancellationException& cancellation) {
      try {
        std::rethrow_if_nested(cancellation);
      } catch (const antlr4::RecognitionException& failure) {
        failure_ = explain_failure(failure, parser_, text);
      }
      return nullptr;
    }
  }

  Characters characters_;
  Lexer lexer_;
  Tokens tokens_;
  Parser parser_;
  Automaton lexing_;
  Automaton parsing_;
  Diagnostic failure_;
};

Reader& this_threads_reader() {
  // Prediction learns something from every new shape of query, so now and then it must start again.
  constexpr size_t most_states = 20'000;
  constexpr unsigned queries_between_counts = 16;
  static std::atomic_flag has_reader;
  thread_local std::optional<Reader> reader;
  thread_local unsigned queries = 0;
  if (!reader || (++queries % queries_between_counts == 0 && reader->learnt_states() > most_states))
    reader.emplace(!has_reader.test_and_set());
  return *reader;
}

}  // namespace

bool recognize(std::string_view text) { return this_threads_reader().recognize(text); }

ast::Query parse(std::string_view text, const Options& options) {
  if (text.size() > options.limits.query_bytes) {
    fail(Code::limit, {}, formatted("the query is longer than {} bytes", options.limits.query_bytes));
  }
  if (const auto at = static_cast<size_t>(utf8::find_invalid(text.begin(), text.end()) - text.begin());
      at < text.size()) {
    fail(Code::syntax, {at, at + 1}, "the query is not valid UTF-8", "save it as UTF-8");
  }
  return this_threads_reader().read(text, options);
}

}  // namespace ppl2sql::syntax

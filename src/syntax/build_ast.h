#pragma once

#include <PplParser.h>

#include <string_view>

#include "ppl2sql/ppl2sql.h"
#include "syntax/ast.h"

namespace ppl2sql::syntax {

ast::Query build_ast(grammar::PplParser::QueryContext& tree, std::string_view text, const Options& options);

}  // namespace ppl2sql::syntax

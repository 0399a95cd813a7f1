#pragma once

#include <functional>

#include "request.h"

namespace ppl2sql::cli {

/// A saved query, or what stands where one should.
struct SavedQuery {
  Query query;
  /// Why there is no query. Empty if there is one.
  std::string problem;
};

/// Visits the queries of a file, or of every query file under a folder, in the order of their paths. Throws
/// `UsageError` if the path cannot be read, or is a folder with no such file.
void for_each_query(const std::string& path, const std::function<void(const SavedQuery&)>& visit);

}  // namespace ppl2sql::cli

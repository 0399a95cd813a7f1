// The native half of ppl2sql.spark.Library. Text crosses as bytes, since JNI's strings are not real UTF-8.
#include <jni.h>

#include <nlohmann/json.hpp>
#include <stdexcept>

#include "ppl2sql/ppl2sql.h"

namespace ppl2sql {
namespace {

using nlohmann::json;

/// Leaves the library while a Java exception is pending, which the JVM then throws.
void check(JNIEnv& env) {
  if (env.ExceptionCheck() == JNI_TRUE) throw std::runtime_error("Java threw an exception");
}

std::string to_text(JNIEnv& env, jbyteArray bytes) {
  const jsize size = env.GetArrayLength(bytes);
  std::string text(static_cast<std::size_t>(size), '\0');
  env.GetByteArrayRegion(bytes, 0, size, reinterpret_cast<jbyte*>(text.data()));
  return text;
}

jbyteArray to_bytes(JNIEnv& env, std::string_view text) {
  const auto size = static_cast<jsize>(text.size());
  jbyteArray bytes = env.NewByteArray(size);
  check(env);
  env.SetByteArrayRegion(bytes, 0, size, reinterpret_cast<const jbyte*>(text.data()));
  return bytes;
}

/// Asks a `Library.Callbacks`. It serves one translation, on the thread of its `JNIEnv`.
class JavaCatalog final : public Catalog {
 public:
  JavaCatalog(JNIEnv& env, jobject callbacks) : env_(env), callbacks_(callbacks) {}

  [[nodiscard]] std::shared_ptr<const Table> find(std::string_view name) const override {
    auto tables = read_schema(call("find", name));
    if (!tables) throw std::runtime_error(tables.errors().front().message);
    return tables->empty() ? nullptr : std::make_shared<const Table>(std::move((*tables).front()));
  }

  [[nodiscard]] std::vector<std::string> list(std::string_view pattern) const override {
    return json::parse(call("list", pattern));
  }

 private:
  std::string call(const char* name, std::string_view argument) const {
    check(env_);
    env_.PushLocalFrame(3);
    check(env_);
    jmethodID method = env_.GetMethodID(env_.GetObjectClass(callbacks_), name, "([B)[B");
    check(env_);
    jobject answer = env_.CallObjectMethod(callbacks_, method, to_bytes(env_, argument));
    check(env_);
    auto text = to_text(env_, static_cast<jbyteArray>(answer));
    env_.PopLocalFrame(nullptr);
    return text;
  }

  JNIEnv& env_;
  jobject callbacks_;
};

json respond(const json& request, const Catalog& catalog) {
  const std::string query = request.at("query");
  const Options options{.dialect = dialects().at(request.at("dialect")),
                        .earliest = request.at("earliest"),
                        .latest = request.at("latest"),
                        .now = request.at("now")};
  const auto result = translate(query, catalog, options);
  if (!result) return {{"error", render(result.errors().front(), query)}};
  auto warnings = json::array();
  for (const auto& warning : result->warnings) warnings.push_back(render(warning, query));
  return {{"sql", result->sql}, {"warnings", warnings}};
}

}  // namespace
}  // namespace ppl2sql

// NOLINTNEXTLINE(readability-identifier-naming): JNI dictates the name
extern "C" JNIEXPORT jbyteArray JNICALL Java_ppl2sql_spark_Library_respond(JNIEnv* env, jclass /*library*/,
                                                                           jbyteArray request, jobject callbacks) {
  using namespace ppl2sql;
  try {
    const auto response = respond(json::parse(to_text(*env, request)), JavaCatalog(*env, callbacks));
    check(*env);
    return to_bytes(*env, response.dump(-1, ' ', false, json::error_handler_t::replace));
  } catch (const std::exception& failure) {
    if (env->ExceptionCheck() == JNI_FALSE)
      env->ThrowNew(env->FindClass("java/lang/IllegalStateException"), failure.what());
    return nullptr;
  }
}

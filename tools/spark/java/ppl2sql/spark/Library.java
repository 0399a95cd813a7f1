package ppl2sql.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.SparkSession;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Calls the native library, which the first PPL query loads. binding.cpp is the other half. */
final class Library {
  private static final Logger LOG = LoggerFactory.getLogger("ppl2sql");
  private static final ObjectMapper JSON = new ObjectMapper();
  private static boolean loaded;

  private Library() {}

  static String translate(String query, SparkSession session) {
    if (!UTF_8.newEncoder().canEncode(query)) throw new PplException("the query holds half of a surrogate pair");
    ObjectNode request = JSON.createObjectNode();
    request.put("query", query).put("dialect", session.version().startsWith("3.") ? "spark3" : "spark");
    for (String option : new String[] {"earliest", "latest", "now"}) {
      request.put(option, session.conf().get("spark.ppl2sql." + option, ""));
    }
    load();
    JsonNode response;
    try {
      response = JSON.readTree(respond(JSON.writeValueAsBytes(request), new Callbacks(new SparkCatalog(session))));
    } catch (IOException | AnalysisException failure) {
      throw new PplException("cannot read Spark's catalog", failure);
    }
    if (response.has("error")) throw new PplException(response.get("error").asText());
    for (JsonNode warning : response.get("warnings")) LOG.warn("{}", warning.asText());
    String sql = response.get("sql").asText();
    LOG.info("Translated PPL to:\n{}", sql);
    return sql;
  }

  /** Throws whatever a callback throws. */
  private static native byte[] respond(byte[] request, Callbacks callbacks) throws IOException, AnalysisException;

  /** What the library calls: a name in UTF-8, answered in JSON. */
  private static final class Callbacks {
    private final SparkCatalog catalog;

    Callbacks(SparkCatalog catalog) {
      this.catalog = catalog;
    }

    /** A catalog file of one table or none. */
    byte[] find(byte[] name) throws IOException, AnalysisException {
      ObjectNode file = JSON.createObjectNode();
      catalog.find(new String(name, UTF_8)).ifPresent(file.putArray("tables")::add);
      return JSON.writeValueAsBytes(file);
    }

    byte[] list(byte[] pattern) throws IOException, AnalysisException {
      return JSON.writeValueAsBytes(catalog.list(new String(pattern, UTF_8)));
    }
  }

  private static synchronized void load() {
    if (loaded) return;
    String platform = platform();
    try (InputStream library = Library.class.getResourceAsStream("/native/" + platform + "/libppl2sql_jni.so")) {
      if (library == null) throw new PplException("ppl2sql-spark.jar was not built for " + platform);
      // A new directory that only this user can enter, so that nobody can swap the file before it is loaded.
      Path directory = Files.createTempDirectory("ppl2sql");
      Path file = directory.resolve("libppl2sql_jni.so").toAbsolutePath();
      try {
        Files.copy(library, file);
        System.load(file.toString());
        loaded = true;
      } finally {
        Files.deleteIfExists(file);
        Files.delete(directory);
      }
    } catch (IOException | UnsatisfiedLinkError failure) {
      throw new PplException("cannot load ppl2sql's native library by way of java.io.tmpdir", failure);
    }
  }

  /** As CMake names it. */
  private static String platform() {
    String system = System.getProperty("os.name");
    String processor = System.getProperty("os.arch").replace("amd64", "x86_64");
    return system.startsWith("Mac") ? "Darwin-" + processor.replace("aarch64", "arm64") : system + "-" + processor;
  }
}

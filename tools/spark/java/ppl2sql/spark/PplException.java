package ppl2sql.spark;

/** A PPL query that cannot be translated. PySpark raises it as its own IllegalArgumentException. */
public final class PplException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  PplException(String message) {
    super(message);
  }

  PplException(String message, Throwable cause) {
    super(message + ": " + cause.getMessage(), cause);
  }
}

package ppl2sql.spark;

import org.apache.spark.sql.SparkSessionExtensions;
import scala.runtime.AbstractFunction1;
import scala.runtime.BoxedUnit;

/** Named in {@code spark.sql.extensions}, lets {@code spark.sql} take PPL. */
public final class PplExtension extends AbstractFunction1<SparkSessionExtensions, BoxedUnit> {
  @Override
  public BoxedUnit apply(SparkSessionExtensions extensions) {
    extensions.injectParser(PplParser::around);
    return BoxedUnit.UNIT;
  }
}

package dev.tailbound.djl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import ai.djl.Model;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.Trainer;
import ai.djl.training.loss.Loss;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Models that come from a file. A trainer for one is usually not initialised. */
class LoadedModelsTest extends Offline {
  private static final Algorithm<float[]> NIGT =
      Nigt.of(Norm.euclidean(Space.floats()), Settings.ofBeta(Schedule.constant(0.3), 0.5, 5));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aLoadedModelTrainsWheneverItIsAttached(boolean attachFirst) throws Exception {
    try (Model saved = new Bowl().model(DataType.FLOAT32)) {
      saved.getBlock().initialize(saved.getNDManager(), DataType.FLOAT32, new Shape(1));
      saved.save(folder, "bowl");
    }
    Bowl bowl = new Bowl();
    try (Model model = bowl.model(DataType.FLOAT32)) {
      BlockOptimizer early = attachFirst ? BlockOptimizer.attach(model, NIGT) : null;
      model.load(folder, "bowl");
      Bowl.train(trainer(model, attachFirst ? early : BlockOptimizer.attach(model, NIGT)), 4);
      assertArrayEquals(unbroken(false, 4), bowl.tensors());
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aFrozenTensorStaysFrozenOnResuming(boolean attachFirst) throws Exception {
    Path checkpoint = folder.resolve("run.ckpt");
    try (Model first = bowl(true).model(DataType.FLOAT32)) {
      BlockOptimizer optimizer = BlockOptimizer.attach(first, NIGT);
      Bowl.train(Bowl.trainer(first, optimizer), 3);
      first.save(folder, "bowl");
      optimizer.run().save(checkpoint);
    }
    Bowl bowl = bowl(true);
    try (Model model = bowl.model(DataType.FLOAT32)) {
      BlockOptimizer early = attachFirst ? BlockOptimizer.attach(model, NIGT) : null;
      model.load(folder, "bowl");
      BlockOptimizer optimizer = attachFirst ? early : BlockOptimizer.attach(model, NIGT);
      Trainer trainer = trainer(model, optimizer);
      assertFalse(bowl.first.requiresGradient());
      optimizer.resume(checkpoint);
      Bowl.train(trainer, 2);
      assertArrayEquals(unbroken(true, 5), bowl.tensors());
      assertEquals(Bowl.START[0], bowl.tensors()[0]);
    }
  }

  @Test
  void aTorchScriptModelTrains() throws Exception {
    try (Model model = Model.newInstance("script")) {
      model.load(torchScript(), null, Map.of("trainParam", "true"));
      Trainer trainer = Bowl.trainer(model, BlockOptimizer.attach(model, NIGT));
      Bowl.train(trainer, 4);
      assertArrayEquals(unbroken(false, 4), Bowl.evaluate(trainer));
    }
  }

  /** Writes the archive of a module that returns its one parameter, which is the bowl's start. */
  private Path torchScript() throws IOException {
    String code =
        """
        class Point(Module):
          __parameters__ = ["weight", ]
          __buffers__ = []
          weight : Tensor
          training : bool
          def forward(self: __torch__.Point, x: Tensor) -> Tensor:
            return torch.add(self.weight, x)
        """;
    String storage =
        "(%sctorch\nFloatStorage\n%s%sK\3tQ".formatted(text("storage"), text("0"), text("cpu"));
    String tensor =
        "ctorch._utils\n_rebuild_tensor_v2\n(%sK\0(K\3t(K\1t\210ccollections\nOrderedDict\n)RtR"
            .formatted(storage);
    String module =
        "\200\2c__torch__\nPoint\n)\201}(%s%s%s\210ub."
            .formatted(text("weight"), tensor, text("training"));
    ByteBuffer start = ByteBuffer.allocate(3 * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    start.asFloatBuffer().put(Bowl.START);
    Map<String, String> entries =
        Map.of(
            "version",
            "3\n",
            "code/__torch__.py",
            code,
            "constants.pkl",
            "\200\2).",
            "data.pkl",
            module,
            "data/0",
            new String(start.array(), ISO_8859_1));
    Path file = folder.resolve("point.pt");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry("point/" + entry.getKey()));
        zip.write(entry.getValue().getBytes(ISO_8859_1));
      }
    }
    return file;
  }

  /** Pickles a short string. */
  private static String text(String word) {
    return "X" + (char) word.length() + "\0\0\0" + word;
  }

  private static Bowl bowl(boolean frozen) {
    Bowl bowl = new Bowl();
    bowl.first.freeze(frozen);
    return bowl;
  }

  private static float[] unbroken(boolean frozen, int steps) {
    Bowl bowl = bowl(frozen);
    try (Model model = bowl.model(DataType.FLOAT32)) {
      Bowl.train(Bowl.trainer(model, BlockOptimizer.attach(model, NIGT)), steps);
      return bowl.tensors();
    }
  }

  private static Trainer trainer(Model model, BlockOptimizer optimizer) {
    return model.newTrainer(new DefaultTrainingConfig(Loss.l2Loss()).optOptimizer(optimizer));
  }
}

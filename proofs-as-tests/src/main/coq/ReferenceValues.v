(* Values of the bounds that have no Java function, to show their size and to pin their definitions. *)
From Tailbound Require Import Formulas Enclosures.

(* At these arguments, k_3 is 197.03 and k_sharp is 10.454. *)
Lemma k_log_free_hilbert : 1.043194533 <= k_log_free 1000000 0.05 2 0.001 1 <= 1.043194535.
Proof. enclose. Qed.
Lemma k_log_free_rough : 4.879545673 <= k_log_free 1000000 0.05 2 0.001 10 <= 4.879545675.
Proof. enclose. Qed.
Lemma k_log_free_heavy : 2.133668523 <= k_log_free 10000 0.05 1.5 0.01 2 <= 2.133668525.
Proof. enclose. Qed.

(* Values of the bounds that have no Java function, to show their size and to pin their definitions. *)
From Tailbound Require Import Formulas Enclosures.

(* At these arguments, k_3 is 197.03 and k_sharp is 10.454. *)
Lemma k_log_free_hilbert : 1.043194533 <= k_log_free 1000000 0.05 2 0.001 1 <= 1.043194535.
Proof. enclose. Qed.
Lemma k_log_free_rough : 4.879545673 <= k_log_free 1000000 0.05 2 0.001 10 <= 4.879545675.
Proof. enclose. Qed.
Lemma k_log_free_heavy : 2.133668523 <= k_log_free 10000 0.05 1.5 0.01 2 <= 2.133668525.
Proof. enclose. Qed.

Lemma k_two_norms_plain : 5.896629364 <= k_two_norms 100000000 0.05 2 0.00001 0 64 1 <= 5.896629366.
Proof. enclose. Qed.
Lemma k_two_norms_heavy : 6.015065586 <= k_two_norms 100000000 0.05 1.5 0.00001 0 64 1 <= 6.015065588.
Proof. enclose. Qed.
Lemma k_two_norms_nesterov : 6.841251155 <= k_two_norms 100000000 0.05 2 0.00001 0.00001 64 1 <= 6.841251157.
Proof. enclose. Qed.
Lemma k_two_norms_average : 1.021320312 <= k_two_norms_log_free 100000000 0.05 2 0.00001 64 1 <= 1.021320314.
Proof. enclose. Qed.
Lemma two_norm_bound : 0.6711361647 <= inexact_average_bound 100000000 0.000001 0.0000001 0.5 1 1 1
  (error_level (nsgd_drift_sharp 1 0.0000001 0.000001) 1 (k_two_norms 100000000 0.05 2 0.000001 0 64 1) 0.000064 2) <= 0.6711361649.
Proof. enclose. Qed.

(* Certified values of the formulas that no Java function is tied to. A group moves to Enclosures.v when one is. *)
From Tailbound Require Import Formulas Enclosures.

(* k_log_free T delta p alpha C *)
Lemma k_log_free_1 : 1.043194534371 <= k_log_free 1000000 0.05 2 0.001 1 <= 1.043194534372.
Proof. enclose. Qed.
Lemma k_log_free_2 : 4.879545673888 <= k_log_free 1000000 0.05 2 0.001 10 <= 4.879545673890.
Proof. enclose. Qed.
Lemma k_log_free_3 : 2.133668523741 <= k_log_free 10000 0.05 1.5 0.01 2 <= 2.133668523742.
Proof. enclose. Qed.
Lemma k_log_free_4 : 5.292973902543 <= k_log_free 10 0.05 2 0.01 1 <= 5.292973902544.
Proof. enclose. Qed.

(* dimension_factor Lambda S G *)
Lemma dimension_factor_1 : 35.99999999999 <= dimension_factor 8 1.5 2 <= 36.00000000001.
Proof. enclose. Qed.

(* k_two_norms T delta p alpha zeta chi C *)
Lemma k_two_norms_1 : 5.896629364625 <= k_two_norms 100000000 0.05 2 0.00001 0 64 1 <= 5.896629364626.
Proof. enclose. Qed.
Lemma k_two_norms_2 : 6.015065587170 <= k_two_norms 100000000 0.05 1.5 0.00001 0 64 1 <= 6.015065587171.
Proof. enclose. Qed.
Lemma k_two_norms_3 : 6.841251156428 <= k_two_norms 100000000 0.05 2 0.00001 0.00001 64 1 <= 6.841251156429.
Proof. enclose. Qed.

(* k_two_norms_log_free T delta p alpha chi C *)
Lemma k_two_norms_log_free_1 : 1.021320313316 <= k_two_norms_log_free 100000000 0.05 2 0.00001 64 1 <= 1.021320313317.
Proof. enclose. Qed.

(* inexact_average_bound T alpha eta omega G L gap E *)
Lemma inexact_average_bound_1 : 1.149693666666 <= inexact_average_bound 1000000 0.001 0.00003 0.5 1 1 1 0.36 <= 1.149693666667.
Proof. enclose. Qed.
Lemma inexact_average_bound_2 : 3.559844444444 <= inexact_average_bound 5000 0.002 0.004 0.9 3 2.5 7 1.2 <= 3.559844444445.
Proof. enclose. Qed.

(* inexact_best_bound T t0 eta omega G L gap E *)
Lemma inexact_best_bound_1 : 2.228808889913 <= inexact_best_bound 1000000 1022 0.00003 0.5 1 1 1 0.36 <= 2.228808889914.
Proof. enclose. Qed.
Lemma inexact_best_bound_2 : 5.836447477860 <= inexact_best_bound 5000 459 0.004 0.9 3 2.5 7 1.2 <= 5.836447477862.
Proof. enclose. Qed.

(* norm_roundoff n u *)
Lemma norm_roundoff_1 : 3.996829993704e-15 <= norm_roundoff 16 1.1102230246251565e-16 <= 3.996829993705e-15.
Proof. enclose. Qed.
Lemma norm_roundoff_2 : 0.0002462422125972 <= norm_roundoff 1000000 5.9604644775390625e-8 <= 0.0002462422125973.
Proof. enclose. Qed.

(* momentum_roundoff n u N r alpha tau *)
Lemma momentum_roundoff_1 : 4.574330511017e-6 <= momentum_roundoff 16 5.9604644775390625e-8 1.1754943508222875e-38 4e-15 0.00154 25.5 <= 4.574330511018e-6.
Proof. enclose. Qed.
Lemma momentum_roundoff_2 : 2.067945649107e-13 <= momentum_roundoff 1000000 1.1102230246251565e-16 2.2250738585072014e-308 5e-13 0.01 20 <= 2.067945649108e-13.
Proof. enclose. Qed.

(* iterate_roundoff n u N r T eta start *)
Lemma iterate_roundoff_1 : 1.956619238146e-5 <= iterate_roundoff 1 5.9604644775390625e-8 1.1754943508222875e-38 4e-15 1000000 0.0000087 300 <= 1.956619238148e-5.
Proof. enclose. Qed.
Lemma iterate_roundoff_2 : 7.661893259271e-15 <= iterate_roundoff 1000000 1.1102230246251565e-16 2.2250738585072014e-308 5e-13 10000 0.001 50 <= 7.661893259272e-15.
Proof. enclose. Qed.

(* longest_move u N r eta *)
Lemma longest_move_1 : 8.704352592801e-6 <= longest_move 5.9604644775390625e-8 1.1754943508222875e-38 0.00025 0.0000087 <= 8.704352592803e-6.
Proof. enclose. Qed.

(* theorem2_rounded_bound T p alpha eta G L gap K n u N r start *)
Lemma theorem2_rounded_bound_1 : 0.1749891138418 <= theorem2_rounded_bound 1000000 2 0.00154 0.00002776 1 1 1 1.04 16 5.9604644775390625e-8 1.1754943508222875e-38 4e-15 1.5 <= 0.1749891138419.
Proof. enclose. Qed.
Lemma theorem2_rounded_bound_2 : 0.8496594492118 <= theorem2_rounded_bound 1000000 2 0.00154 0.00002776 1 1 1 1.04 1 5.9604644775390625e-8 1.1754943508222875e-38 0.00025 300 <= 0.8496594492119.
Proof. enclose. Qed.
Lemma theorem2_rounded_bound_3 : 3.840971628205 <= theorem2_rounded_bound 10000 1.5 0.01 0.001 3 2.5 7 2 1000000 1.1102230246251565e-16 2.2250738585072014e-308 5e-13 50 <= 3.840971628206.
Proof. enclose. Qed.

(* hinted_batch_bound T L D G1 N M *)
Lemma hinted_batch_bound_1 : 1.613891684887 <= hinted_batch_bound 100 2.5 3 1.5 50 4 <= 1.613891684888.
Proof. enclose. Qed.

(* stable_batch_bound T L D G1 k N M *)
Lemma stable_batch_bound_1 : 0.5794193038161 <= stable_batch_bound 100 2.5 3 1.5 0.7 50 4 <= 0.5794193038163.
Proof. enclose. Qed.

(* accelerated_mean_bound T L D G sigma *)
Lemma accelerated_mean_bound_1 : 1.622236883262 <= accelerated_mean_bound 100 2.5 3 1.5 0.7 <= 1.622236883263.
Proof. enclose. Qed.

(* accelerated_rough_bound T D G *)
Lemma accelerated_rough_bound_1 : 3.962879427285 <= accelerated_rough_bound 100 3 1.5 <= 3.962879427286.
Proof. enclose. Qed.

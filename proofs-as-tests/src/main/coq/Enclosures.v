(* Certified values of the formulas in Formulas.v, which the Java functions are tested against.
   A test reads this file, so each enclosure keeps to one line of the form
     Lemma <formula>_<n> : <low> <= <formula> <arguments> <= <high>.
   with plain decimal numbers. The comment above each group names the arguments in order. *)
From Interval Require Import Tactic.
From Tailbound Require Import Formulas.

Lemma min_by_abs a b : Rmin a b = (a + b - Rabs (a - b)) / 2.
Proof. unfold Rmin, Rabs. destruct (Rle_dec a b), (Rcase_abs (a - b)); lra. Qed.

Lemma max_by_abs a b : Rmax a b = (a + b + Rabs (a - b)) / 2.
Proof. unfold Rmax, Rabs. destruct (Rle_dec a b), (Rcase_abs (a - b)); lra. Qed.

(* Unfolds everything but the operations that Interval knows. *)
Ltac enclose :=
  cbv -[Rle Rplus Rminus Rmult Rdiv Ropp Rmin Rmax IZR Q2R pow sqrt exp ln PI];
  rewrite ?min_by_abs, ?max_by_abs; interval with (i_prec 70).

(* bias_constant p *)
Lemma bias_constant_1 : 0.2499999999999 <= bias_constant 2 <= 0.2500000000001.
Proof. enclose. Qed.
Lemma bias_constant_2 : 0.3849001794597 <= bias_constant 1.5 <= 0.3849001794598.
Proof. enclose. Qed.
Lemma bias_constant_3 : 0.7152667656334 <= bias_constant 1.1 <= 0.7152667656335.
Proof. enclose. Qed.

(* k_3 T delta C *)
Lemma k_3_1 : 197.0265659089 <= k_3 1000000 0.05 1 <= 197.0265659090.
Proof. enclose. Qed.
Lemma k_3_2 : 321.1285534052 <= k_3 1000 0.001 2 <= 321.1285534054.
Proof. enclose. Qed.
Lemma k_3_3 : 2264.892431779 <= k_3 250000000 0.2 10 <= 2264.892431780.
Proof. enclose. Qed.

(* k_6 T delta C *)
Lemma k_6_1 : 197.0265659089 <= k_6 1000000 0.05 1 <= 197.0265659090.
Proof. enclose. Qed.
Lemma k_6_2 : 171.9873249389 <= k_6 1000 0.001 2 <= 171.9873249390.
Proof. enclose. Qed.
Lemma k_6_3 : 280.8404808561 <= k_6 250000000 0.2 10 <= 280.8404808562.
Proof. enclose. Qed.

(* k_sharp T delta p alpha C *)
Lemma k_sharp_1 : 10.45418029749 <= k_sharp 1000000 0.05 2 0.001 1 <= 10.45418029750.
Proof. enclose. Qed.
Lemma k_sharp_2 : 14.07900196857 <= k_sharp 1000 0.001 1.5 0.1 2 <= 14.07900196858.
Proof. enclose. Qed.
Lemma k_sharp_3 : 37.21688587430 <= k_sharp 250000000 0.2 1.2 0.00001 10 <= 37.21688587432.
Proof. enclose. Qed.

(* nsgd_drift L eta alpha *)
Lemma nsgd_drift_1 : 0.02999999999999 <= nsgd_drift 1 0.00003 0.001 <= 0.03000000000001.
Proof. enclose. Qed.
Lemma nsgd_drift_2 : 0.1249999999999 <= nsgd_drift 2.5 0.01 0.2 <= 0.1250000000001.
Proof. enclose. Qed.

(* nsgd_drift_sharp L eta alpha *)
Lemma nsgd_drift_sharp_1 : 0.02996999999999 <= nsgd_drift_sharp 1 0.00003 0.001 <= 0.02997000000001.
Proof. enclose. Qed.
Lemma nsgd_drift_sharp_2 : 0.0999999999999 <= nsgd_drift_sharp 2.5 0.01 0.2 <= 0.1000000000001.
Proof. enclose. Qed.

(* nigt_drift rho eta alpha *)
Lemma nigt_drift_1 : 0.0008999999999999 <= nigt_drift 1 0.00003 0.001 <= 0.0009000000000001.
Proof. enclose. Qed.
Lemma nigt_drift_2 : 0.006249999999999 <= nigt_drift 2.5 0.01 0.2 <= 0.006250000000001.
Proof. enclose. Qed.

(* nigt_drift_sharp rho eta alpha *)
Lemma nigt_drift_sharp_1 : 0.0004495499999999 <= nigt_drift_sharp 1 0.00003 0.001 <= 0.0004495500000001.
Proof. enclose. Qed.
Lemma nigt_drift_sharp_2 : 0.002499999999999 <= nigt_drift_sharp 2.5 0.01 0.2 <= 0.002500000000001.
Proof. enclose. Qed.

(* nsgd_alpha T p b *)
Lemma nsgd_alpha_1 : 0.000999999999999 <= nsgd_alpha 1000000 2 1 <= 0.001000000000001.
Proof. enclose. Qed.
Lemma nsgd_alpha_2 : 0.004223923435581 <= nsgd_alpha 5000 1.5 0.7 <= 0.004223923435582.
Proof. enclose. Qed.

(* nsgd_eta T p s *)
Lemma nsgd_eta_1 : 0.00003162277660168 <= nsgd_eta 1000000 2 1 <= 0.00003162277660169.
Proof. enclose. Qed.
Lemma nsgd_eta_2 : 0.0007689923803142 <= nsgd_eta 5000 1.5 0.7 <= 0.0007689923803143.
Proof. enclose. Qed.

(* nigt_alpha T p b *)
Lemma nigt_alpha_1 : 0.0003727593720314 <= nigt_alpha 1000000 2 1 <= 0.0003727593720316.
Proof. enclose. Qed.
Lemma nigt_alpha_2 : 0.002393966325347 <= nigt_alpha 5000 1.5 0.7 <= 0.002393966325348.
Proof. enclose. Qed.

(* nigt_eta T p s *)
Lemma nigt_eta_1 : 0.00005179474679231 <= nigt_eta 1000000 2 1 <= 0.00005179474679232.
Proof. enclose. Qed.
Lemma nigt_eta_2 : 0.0009292260363680 <= nigt_eta 5000 1.5 0.7 <= 0.0009292260363681.
Proof. enclose. Qed.

(* clip_level G alpha p *)
Lemma clip_level_1 : 31.62277660168 <= clip_level 1 0.001 2 <= 31.62277660169.
Proof. enclose. Qed.
Lemma clip_level_2 : 40.71626424892 <= clip_level 3 0.02 1.5 <= 40.71626424893.
Proof. enclose. Qed.

(* error_level A G K alpha p *)
Lemma error_level_1 : 6.259686990531 <= error_level 0.03 1 197 0.001 2 <= 6.259686990532.
Proof. enclose. Qed.
Lemma error_level_2 : 162.9900569956 <= error_level 0.125 3 200 0.02 1.5 <= 162.9900569958.
Proof. enclose. Qed.

(* burn_in G E alpha *)
Lemma burn_in_1 : 1021.651247531 <= burn_in 1 0.36 0.001 <= 1021.651247533.
Proof. enclose. Qed.
Lemma burn_in_2 : 8958.797346140 <= burn_in 3 0.5 0.0002 <= 8958.797346141.
Proof. enclose. Qed.
Lemma burn_in_3 : -1832.581463749 <= burn_in 1 6.25 0.001 <= -1832.581463748.
Proof. enclose. Qed.

(* average_bound T alpha eta G L gap E *)
Lemma average_bound_1 : 0.7553463333333 <= average_bound 1000000 0.001 0.00003 1 1 1 0.36 <= 0.7553463333334.
Proof. enclose. Qed.
Lemma average_bound_2 : 3.353799999999 <= average_bound 5000 0.002 0.004 3 2.5 7 1.2 <= 3.353800000001.
Proof. enclose. Qed.

(* best_bound T t0 eta G L gap E *)
Lemma best_bound_1 : 1.474404444956 <= best_bound 1000000 1022 0.00003 1 1 1 0.36 <= 1.474404444957.
Proof. enclose. Qed.
Lemma best_bound_2 : 5.492802730074 <= best_bound 5000 459 0.004 3 2.5 7 1.2 <= 5.492802730075.
Proof. enclose. Qed.

(* theorem2_bound T p delta G L gap b s C *)
Lemma theorem2_bound_1 : 12.55793629786 <= theorem2_bound 1000000 2 0.05 1 1 1 1 1 1 <= 12.55793629787.
Proof. enclose. Qed.
Lemma theorem2_bound_2 : 25.06032703481 <= theorem2_bound 1000000 1.5 0.05 1 1 1 1 1 1 <= 25.06032703482.
Proof. enclose. Qed.
Lemma theorem2_bound_3 : 1137.326986890 <= theorem2_bound 50000 1.25 0.001 3 2.5 7 0.6 1.7 5 <= 1137.326986891.
Proof. enclose. Qed.

(* theorem2_sharp_bound T p delta G L gap b s C *)
Lemma theorem2_sharp_bound_1 : 0.7579993118430 <= theorem2_sharp_bound 1000000 2 0.05 1 1 1 1 1 1 <= 0.7579993118431.
Proof. enclose. Qed.
Lemma theorem2_sharp_bound_2 : 1.513023679928 <= theorem2_sharp_bound 1000000 1.5 0.05 1 1 1 1 1 1 <= 1.513023679930.
Proof. enclose. Qed.
Lemma theorem2_sharp_bound_3 : 34.23590596113 <= theorem2_sharp_bound 50000 1.25 0.001 3 2.5 7 0.6 1.7 5 <= 34.23590596114.
Proof. enclose. Qed.

(* theorem5_bound T p delta G L rho gap b s C *)
Lemma theorem5_bound_1 : 7.671285087431 <= theorem5_bound 1000000 2 0.05 1 1 1 1 1 1 1 <= 7.671285087432.
Proof. enclose. Qed.
Lemma theorem5_bound_2 : 18.44958260214 <= theorem5_bound 1000000 1.5 0.05 1 1 1 1 1 1 1 <= 18.44958260215.
Proof. enclose. Qed.
Lemma theorem5_bound_3 : 249.1241502891 <= theorem5_bound 50000 1.25 0.001 3 2.5 4.5 7 0.6 1.7 5 <= 249.1241502893.
Proof. enclose. Qed.

(* theorem5_sharp_bound T p delta G L rho gap b s C *)
Lemma theorem5_sharp_bound_1 : 0.4448731375676 <= theorem5_sharp_bound 1000000 2 0.05 1 1 1 1 1 1 1 <= 0.4448731375677.
Proof. enclose. Qed.
Lemma theorem5_sharp_bound_2 : 1.079789975794 <= theorem5_sharp_bound 1000000 1.5 0.05 1 1 1 1 1 1 1 <= 1.079789975795.
Proof. enclose. Qed.
Lemma theorem5_sharp_bound_3 : 34.96989191101 <= theorem5_sharp_bound 50000 1.25 0.001 3 2.5 4.5 7 0.6 1.7 5 <= 34.96989191103.
Proof. enclose. Qed.

(* freedman_bound b v delta *)
Lemma freedman_bound_1 : 25.47604573132 <= freedman_bound 1 100 0.05 <= 25.47604573133.
Proof. enclose. Qed.
Lemma freedman_bound_2 : 25.42037482894 <= freedman_bound 2.5 7 0.000001 <= 25.42037482895.
Proof. enclose. Qed.

(* lemma11_bound b v delta *)
Lemma lemma11_bound_1 : 26.47462315584 <= lemma11_bound 1 100 0.05 <= 26.47462315585.
Proof. enclose. Qed.
Lemma lemma11_bound_2 : 36.93330029391 <= lemma11_bound 2.5 7 0.000001 <= 36.93330029392.
Proof. enclose. Qed.

(* pinelis_bound b v C delta *)
Lemma pinelis_bound_1 : 28.39165679951 <= pinelis_bound 1 100 1 0.05 <= 28.39165679952.
Proof. enclose. Qed.
Lemma pinelis_bound_2 : 36.77583978918 <= pinelis_bound 2.5 7 3 0.000001 <= 36.77583978919.
Proof. enclose. Qed.

(* uniform_freedman_bound b j delta *)
Lemma uniform_freedman_bound_1 : 3.945829516185 <= uniform_freedman_bound 1 0 0.05 <= 3.945829516186.
Proof. enclose. Qed.
Lemma uniform_freedman_bound_2 : 143.0928230596 <= uniform_freedman_bound 2.5 7 0.001 <= 143.0928230597.
Proof. enclose. Qed.

(* uniform_pinelis_bound b j C delta *)
Lemma uniform_pinelis_bound_1 : 4.421089919492 <= uniform_pinelis_bound 1 0 1 0.05 <= 4.421089919493.
Proof. enclose. Qed.
Lemma uniform_pinelis_bound_2 : 248.6705207656 <= uniform_pinelis_bound 2.5 7 3 0.001 <= 248.6705207657.
Proof. enclose. Qed.

(* bennett_tail b v C y *)
Lemma bennett_tail_1 : 0.03290248144437 <= bennett_tail 1 100 1 30 <= 0.03290248144438.
Proof. enclose. Qed.
Lemma bennett_tail_2 : 0.00000003351062152678 <= bennett_tail 2.5 7 3 40 <= 0.00000003351062152679.
Proof. enclose. Qed.

(* lemma12_bound b v delta *)
Lemma lemma12_bound_1 : 60.91174829872 <= lemma12_bound 1 100 0.05 <= 60.91174829874.
Proof. enclose. Qed.
Lemma lemma12_bound_2 : 133.1184844475 <= lemma12_bound 2.5 7 0.000001 <= 133.1184844476.
Proof. enclose. Qed.

(* lemma14_sharp_bound b v w r C delta *)
Lemma lemma14_sharp_bound_1 : 39.75870338661 <= lemma14_sharp_bound 1 100 100 2 1 0.05 <= 39.75870338662.
Proof. enclose. Qed.
Lemma lemma14_sharp_bound_2 : 56.13237987242 <= lemma14_sharp_bound 2 25 50 1.5 1.5 0.001 <= 56.13237987243.
Proof. enclose. Qed.

(* lemma14_first_bound b v w r C delta *)
Lemma lemma14_first_bound_1 : 41.86177165621 <= lemma14_first_bound 1 100 100 2 1 0.05 <= 41.86177165622.
Proof. enclose. Qed.
Lemma lemma14_first_bound_2 : 66.05927653819 <= lemma14_first_bound 2 25 50 1.5 1.5 0.001 <= 66.05927653820.
Proof. enclose. Qed.

(* lemma14_bound b w r C delta *)
Lemma lemma14_bound_1 : 101.4096700271 <= lemma14_bound 1 100 2 1 0.05 <= 101.4096700273.
Proof. enclose. Qed.
Lemma lemma14_bound_2 : 321.3838430865 <= lemma14_bound 2 50 1.5 1.5 0.001 <= 321.3838430866.
Proof. enclose. Qed.

(* lemma8_bound B s1 s2 tau p delta *)
Lemma lemma8_bound_1 : 142.3558648524 <= lemma8_bound 1 100 100 5 2 0.05 <= 142.3558648525.
Proof. enclose. Qed.
Lemma lemma8_bound_2 : 228.2894490125 <= lemma8_bound 0.25 200 50 12 1.5 0.001 <= 228.2894490127.
Proof. enclose. Qed.

(* lemma9_bound B s1 sr tau p r C delta *)
Lemma lemma9_bound_1 : 305.6551753271 <= lemma9_bound 1 100 100 5 2 2 1 0.05 <= 305.6551753273.
Proof. enclose. Qed.
Lemma lemma9_bound_2 : 1036.307507181 <= lemma9_bound 0.25 200 50 12 1.5 2 3 0.001 <= 1036.307507182.
Proof. enclose. Qed.
Lemma lemma9_bound_3 : 737.5468735744 <= lemma9_bound 0.25 200 100 12 1.5 1.5 1.5 0.001 <= 737.5468735745.
Proof. enclose. Qed.

(* lemma9_sharp_bound B s1 s2 tau p C delta *)
Lemma lemma9_sharp_bound_1 : 44.45829516185 <= lemma9_sharp_bound 1 100 100 5 2 1 0.05 <= 44.45829516186.
Proof. enclose. Qed.
Lemma lemma9_sharp_bound_2 : 191.3631990175 <= lemma9_sharp_bound 0.25 200 50 12 1.5 3 0.001 <= 191.3631990176.
Proof. enclose. Qed.
Lemma lemma9_sharp_bound_3 : 361.9562966406 <= lemma9_sharp_bound 0.25 200 50 12 1.5 10 0.001 <= 361.9562966407.
Proof. enclose. Qed.

(* adagrad_bound D v *)
Lemma adagrad_bound_1 : 8.944271909999 <= adagrad_bound 2 10 <= 8.944271910000.
Proof. enclose. Qed.
Lemma adagrad_bound_2 : 37.26677474641 <= adagrad_bound 0.75 1234.5 <= 37.26677474642.
Proof. enclose. Qed.

(* coin_betting_bound T G eps U v *)
Lemma coin_betting_bound_1 : 107.8694699810 <= coin_betting_bound 100 1 1 2 50 <= 107.8694699812.
Proof. enclose. Qed.
Lemma coin_betting_bound_2 : 511.2643002259 <= coin_betting_bound 5000 3 0.25 0.5 1234.5 <= 511.2643002260.
Proof. enclose. Qed.

(* optimistic_bound T L D G1 N M *)
Lemma optimistic_bound_1 : 0.0007172950245362 <= optimistic_bound 1000 1 2 0.5 0 0 <= 0.0007172950245363.
Proof. enclose. Qed.
Lemma optimistic_bound_2 : 0.4303482720945 <= optimistic_bound 50 2.5 3 1.5 400 12 <= 0.4303482720946.
Proof. enclose. Qed.

(* optimistic_fast_bound T L D G1 N M *)
Lemma optimistic_fast_bound_1 : 0.00003479363349125 <= optimistic_fast_bound 1000 1 2 0.5 0 0 <= 0.00003479363349126.
Proof. enclose. Qed.
Lemma optimistic_fast_bound_2 : 0.1515425684494 <= optimistic_fast_bound 50 2.5 3 1.5 400 12 <= 0.1515425684495.
Proof. enclose. Qed.

(* look_ahead_bound T L D G1 N M *)
Lemma look_ahead_bound_1 : 0.00007729830376483 <= look_ahead_bound 1000 1 2 0.5 0 0 <= 0.00007729830376485.
Proof. enclose. Qed.
Lemma look_ahead_bound_2 : 0.2780483263098 <= look_ahead_bound 50 2.5 3 1.5 400 12 <= 0.2780483263099.
Proof. enclose. Qed.

(* accelerated_bound T L B c k z0 z N M *)
Lemma accelerated_bound_1 : 0.00009254951509438 <= accelerated_bound 1000 1 2 2.5 1.5 1 40 0 0 <= 0.00009254951509439.
Proof. enclose. Qed.
Lemma accelerated_bound_2 : 1.456998713671 <= accelerated_bound 50 2.5 3 4 1.5 0.5 900 400 12 <= 1.456998713672.
Proof. enclose. Qed.

(* anytime_clip_level t p delta G *)
Lemma anytime_clip_level_1 : 0.4777079771352 <= anytime_clip_level 1 2 0.05 1 <= 0.4777079771353.
Proof. enclose. Qed.
Lemma anytime_clip_level_2 : 96.61431977069 <= anytime_clip_level 4000 1.5 0.01 3 <= 96.61431977070.
Proof. enclose. Qed.

(* clipped_anytime_bound T p delta G D *)
Lemma clipped_anytime_bound_1 : 0.07387272601958 <= clipped_anytime_bound 1000000 2 0.05 1 2 <= 0.07387272601959.
Proof. enclose. Qed.
Lemma clipped_anytime_bound_2 : 1.612356122917 <= clipped_anytime_bound 4000 1.5 0.01 3 0.5 <= 1.612356122918.
Proof. enclose. Qed.

(* kappa C *)
Lemma kappa_1 : 2.499999999999 <= kappa 2.5 <= 2.500000000001.
Proof. enclose. Qed.
Lemma kappa_2 : 3.999999999999 <= kappa 10 <= 4.000000000001.
Proof. enclose. Qed.

(* bernstein b v x *)
Lemma bernstein_1 : 25.49489742783 <= bernstein 1 100 3 <= 25.49489742784.
Proof. enclose. Qed.
Lemma bernstein_2 : 13.96148139681 <= bernstein 0.25 7 12 <= 13.96148139682.
Proof. enclose. Qed.

(* bennett_h u *)
Lemma bennett_h_1 : 1.295836866004 <= bennett_h 2 <= 1.295836866005.
Proof. enclose. Qed.
Lemma bennett_h_2 : 76.45360333903 <= bennett_h 30 <= 76.45360333905.
Proof. enclose. Qed.

(* anytime_log t delta *)
Lemma anytime_log_1 : 17.50538951241 <= anytime_log 1000 0.05 <= 17.50538951242.
Proof. enclose. Qed.
Lemma anytime_log_2 : 3.871201010907 <= anytime_log 3 0.5 <= 3.871201010908.
Proof. enclose. Qed.

(* tracking_error t alpha G E *)
Lemma tracking_error_1 : 1.266032341273 <= tracking_error 100 0.01 1 0.9 <= 1.266032341274.
Proof. enclose. Qed.
Lemma tracking_error_2 : 12.62914559999 <= tracking_error 7 0.2 3 12 <= 12.62914560001.
Proof. enclose. Qed.

(* descent_threshold eta L E *)
Lemma descent_threshold_1 : 4.320029999999 <= descent_threshold 0.00003 1 0.36 <= 4.320030000001.
Proof. enclose. Qed.
Lemma descent_threshold_2 : 14.40999999999 <= descent_threshold 0.004 2.5 1.2 <= 14.41000000001.
Proof. enclose. Qed.

(* descent_threshold_sharp eta L E *)
Lemma descent_threshold_sharp_1 : 1.440029999999 <= descent_threshold_sharp 0.00003 1 0.36 <= 1.440030000001.
Proof. enclose. Qed.
Lemma descent_threshold_sharp_2 : 4.809999999999 <= descent_threshold_sharp 0.004 2.5 1.2 <= 4.810000000001.
Proof. enclose. Qed.

(* witness_bound T t0 eta G L gap E theta *)
Lemma witness_bound_1 : 2.160029999999 <= witness_bound 1000000 1022 0.00003 1 1 1 0.36 1.44003 <= 2.160030000001.
Proof. enclose. Qed.
Lemma witness_bound_2 : 43.63679216204 <= witness_bound 5000 459 0.004 3 2.5 700 1.2 4.81 <= 43.63679216205.
Proof. enclose. Qed.

(* noise_margin t delta b D s *)
Lemma noise_margin_1 : 98.85756612979 <= noise_margin 100 0.05 1 2 100 <= 98.85756612980.
Proof. enclose. Qed.
Lemma noise_margin_2 : 510.5792387819 <= noise_margin 5000 0.001 0.3 7 1234.5 <= 510.5792387820.
Proof. enclose. Qed.

(* k_log_free T delta p alpha C *)
Lemma k_log_free_1 : 1.043194534371 <= k_log_free 1000000 0.05 2 0.001 1 <= 1.043194534372.
Proof. enclose. Qed.
Lemma k_log_free_2 : 4.879545673888 <= k_log_free 1000000 0.05 2 0.001 10 <= 4.879545673890.
Proof. enclose. Qed.
Lemma k_log_free_3 : 2.133668523741 <= k_log_free 10000 0.05 1.5 0.01 2 <= 2.133668523742.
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
Lemma theorem2_rounded_bound_1 : 0.9705509604231 <= theorem2_rounded_bound 1000000 2 0.00154 2.776e-5 1 1 1 10.4992071362914 16 5.960464477539063e-8 1.1754943508222875e-38 3.996829993704876e-15 1.5 <= 0.970550960425.
Proof. enclose. Qed.
Lemma theorem2_rounded_bound_2 : 12.27164412039 <= theorem2_rounded_bound 10000 1.5 0.01 0.001 3 2.5 7 8.484777441544074 1000 5.960464477539063e-8 1.1754943508222875e-38 1.1324444257766048e-13 50 <= 12.27164412042.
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

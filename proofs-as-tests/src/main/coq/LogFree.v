(* Theorems 2 and 5 without the logarithm. They need only the average noise in the momentum. *)
From Tailbound Require Export Convergence DiscountedAverage.

Theorem momentum_noise_average {B : DualPair} {Z} (P : tree Z) oracle (grad : primal B -> dual B) G p C alpha x T delta :
  heavy_tailed P oracle grad G p -> smooth (dual B) 2 C -> 0 < alpha <= 1 -> (1 <= T)%nat -> 0 < delta < 1 ->
  likely P T delta (fun h =>
    sum (fun t => ‖clipped_noise oracle grad G p alpha x h t‖) T <= INR T * (G * k_log_free (INR T) delta p alpha C * Rpower alpha (1 - 1 / p))).
Proof.
  intros HO HV Ha HT Hd. destruct (clipped_unit_noise P oracle grad G p C alpha x HO HV Ha) as (y & Hy & Size).
  pose proof (oracle_G _ _ _ _ _ HO). eapply likely_imp; [apply (discounted_average P y alpha _ _ C Ha) with (3 := Hy); sign|].
  intros h <- [Small _]. rewrite (sum_ext _ _ _ (fun t Ht => Size h t (proj2 Ht))), sum_scale.
  times (G * Rpower alpha (1 - 1 / p)) Small. unfold k_log_free. lra.
Qed.

Section LogFree.
Context {B : DualPair} {Z : Type}.
Variables (P : tree Z) (F : primal B -> R) (grad : primal B -> dual B) (oracle : primal B -> Z -> dual B).
Variables (w1 : primal B) (G p L rho gap C : R) (T : nat) (delta alpha eta : R).
Hypotheses (Ha : 0 < alpha <= 1) (He : 0 < eta).

Let log_free a : Prop := setting P F grad oracle w1 G p L rho gap C T delta a ->
  likely P T delta (small_on_average grad oracle w1 G p T a alpha eta (average_bound (INR T) alpha eta G L gap
    (error_level (sharp_drift a L rho eta alpha) G (k_log_free (INR T) delta p alpha C) alpha p))).

Lemma log_free_average a : log_free a.
Proof.
  intros [HV HF HO Gap HT Hd]. set (tau := clip_level G alpha p).
  apply (likely_imp _ _ _ _ _ (momentum_noise_average P oracle grad G p C alpha
    (fun k => ask a alpha (state_after a oracle w1 alpha eta tau k)) T delta HO HV Ha HT Hd)).
  intros h Hh Small. pose proof (is_run a oracle w1 alpha eta tau h) as Run. rewrite Hh in Run.
  eapply average_gradient_pathwise; eauto using oracle_gradient, oracle_G; [now rewrite iterates_1|].
  unfold error_level. rewrite sum_plus, sum_const, Rmult_plus_distr_l. apply Rplus_le_compat_l, Small.
Qed.

Theorem theorem_2_log_free : log_free Nsgd.
Proof. apply log_free_average. Qed.

Theorem theorem_5_log_free : log_free Nigt.
Proof. apply log_free_average. Qed.
End LogFree.

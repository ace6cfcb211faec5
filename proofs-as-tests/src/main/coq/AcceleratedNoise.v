(* The rate of the coupled method in the mean: L D^2 / T^2 + sigma D / sqrt T, up to a logarithm. *)
From Tailbound Require Export Accelerated AnytimeNoise.

(* Jensen's inequality for the logarithm, and Cauchy and Schwarz's for a root of a product. *)
Lemma below_ln {Z} (m : law Z) f a : (forall z, 0 < f z) -> 0 < a -> below m f a -> below m (fun z => ln (f z)) (ln a).
Proof.
  intros Pos Ha Mean. apply (below_affine (ln a - 1) (/ a) Mean); [sign| |right; field; lra].
  intros z. specialize (Pos z). pose proof (ln_tangent (f z / a) ltac:(sign)) as Tangent. rewrite ln_quotient in Tangent; lra.
Qed.

Lemma below_root_product {Z} (m : law Z) f g a b e : (forall z, 0 <= f z) -> (forall z, 0 <= g z) -> 0 < e ->
  below m f a -> below m g b -> below m (fun z => sqrt (f z * g z)) (sqrt (a * b) + e).
Proof.
  intros Pf Pg He Hf Hg. pose proof (below_floor 0 Hf Pf) as Ha. pose proof (below_floor 0 Hg Pg) as Hb.
  pose proof (sqrt_pos a). pose proof (sqrt_pos b). set (d := Rmin 1 (e / (sqrt a + sqrt b + 1))).
  assert (0 < d <= 1) by (split; [apply Rmin_pos; sign|apply Rmin_l]).
  assert (d * (sqrt a + sqrt b + 1) <= e) by (eapply Rle_trans; [apply Rmult_le_compat_r, Rmin_r|right; field]; lra).
  set (x := sqrt a + d). set (y := sqrt b + d). assert (0 < x /\ 0 < y) as [] by (unfold x, y; lra).
  apply (below_relax (x ^ 2)) in Hf; [|rewrite <- (sqrt_sq a) at 1 by easy; unfold x; nra].
  apply (below_relax (y ^ 2)) in Hg; [|rewrite <- (sqrt_sq b) at 1 by easy; unfold y; nra].
  apply (below_affine2 0 (y / (2 * x)) (x / (2 * y)) Hf Hg); [sign..| |].
  - intros z. specialize (Pf z). specialize (Pg z). apply sqrt_le_of_sq; [sign|].
    replace (_ ^ 2) with (f z * g z + (y / (2 * x) * f z - x / (2 * y) * g z) ^ 2) by (field; lra).
    rewrite <- (Rplus_0_r (f z * g z)) at 1. apply Rplus_le_compat_l, pow2_ge_0.
  - apply Rle_trans with (x * y); [right; field; lra|]. rewrite sqrt_mult by easy. unfold x, y. nra.
Qed.

Lemma summed_weights T : sum (sum INR) T = INR T * (INR T + 1) * (INR T + 2) / 6.
Proof. induction T as [|T IH]; [simpl; lra|]. change (sum (sum INR) (S T)) with (sum (sum INR) T + sum INR (S T)). rewrite IH, linear_weights, S_INR. lra. Qed.

Section Coupled.
Context {H : Hilbert} {Z : Type} (P : tree Z).
Variables (W : H -> Prop) (D : R) (F : H -> R) (grad : H -> H) (L G sigma : R) (oracle : H -> Z -> H) (u : H).

(* After the history h the answer is y h. The learner's next point is w h, and the next query x h. *)
Variables w x y : list Z -> H.

Let weighted (v : list Z -> Z -> H) := total (fun h z => sum INR (next h) * ‖v h z‖ ^ 2).
Let spent h := 1 + weighted (fun k => oracle (x k)) h.

Hypotheses (HW : convex_set W) (HD : diameter W D) (D0 : 0 < D) (Hu : W u).
Hypothesis Hw : forall omega, adagrad W D (fun t => INR t ⊙ answers oracle x omega t) (along w omega).
Hypothesis query : forall h, x h = y h ⊕ INR (next h) / sum INR (next h) ⊙ (w h ⊖ y h).
Hypothesis step : forall h z, y (z :: h) = x h ⊖ 2 * D / sqrt (spent (z :: h)) ⊙ oracle (x h) z.
Hypothesis unbiased : forall h, has_mean (P h) (oracle (x h)) (grad (x h)).
Hypothesis moment : forall h, below (P h) (fun z => ‖oracle (x h) z‖ ^ 2) (G ^ 2).

Lemma weighted_upto v omega t : weighted v (upto omega t) = sum (fun i => sum INR i * ‖v (upto omega (pred i)) (omega i)‖ ^ 2) t.
Proof. unfold weighted. rewrite total_upto. apply sum_ext. intros [|i] Hi; [lia|]. now rewrite next_upto. Qed.

Lemma weighted_nonneg v h : 0 <= weighted v h.
Proof. apply total_nonneg. intros. sign. Qed.

Lemma spent_upto omega t : energy 1 (answers oracle x omega) t = spent (upto omega t).
Proof. unfold spent. now rewrite weighted_upto. Qed.

Lemma query_upto omega t :
  along x omega (S t) = y (upto omega t) ⊕ INR (S t) / sum INR (S t) ⊙ (along w omega (S t) ⊖ y (upto omega t)).
Proof. unfold along. cbn [pred]. now rewrite query, next_upto. Qed.

Lemma step_upto omega t :
  y (upto omega (S t)) = along x omega (S t) ⊖ 2 * D / sqrt (energy 1 (answers oracle x omega) (S t)) ⊙ answers oracle x omega (S t).
Proof. rewrite spent_upto. apply step. Qed.

Lemma spent_log h : 0 <= ln (spent h).
Proof. rewrite <- ln_1. apply ln_le; [lra|]. pose proof (weighted_nonneg (fun k => oracle (x k)) h). unfold spent. lra. Qed.

Lemma mean_log T : below (paths P T) (fun h => ln (spent h)) (accelerated_log (INR T) G).
Proof.
  unfold accelerated_log. rewrite <- summed_weights. apply below_ln; [intros; apply Rplus_lt_le_0_compat, weighted_nonneg; lra|sign|].
  apply (below_plus (below_const _ 1)), (weighted_moments P (sum INR)), moment. intros. sign.
Qed.

Lemma weights_rate l s T : 0 <= l -> 0 <= s -> (1 <= T)%nat ->
  sqrt (l * (s ^ 2 * sum (sum INR) T)) <= s * (INR T * (INR T + 1) / 2) * sqrt (l / INR T).
Proof.
  intros Hl Hs One%le_INR. simpl in One. apply sqrt_le_of_sq; [sign|]. rewrite Rpow_mult_distr, sqrt_sq, summed_weights by sign.
  assert (0 <= l * s ^ 2 * INR T * (INR T + 1) * (INR T - 1)) by sign.
  apply Rle_trans with (l * s ^ 2 * INR T * (INR T + 1) ^ 2 / 4); [lra|right; field; lra].
Qed.

Section Smooth.
Hypotheses (HF : globally_smooth F grad L) (sigma0 : 0 <= sigma).
Hypothesis variance : forall h, below (P h) (fun z => ‖oracle (x h) z ⊖ grad (x h)‖ ^ 2) (sigma ^ 2).

Lemma coupled_on_history T : (1 <= T)%nat -> forall h, length h = T -> F (y h) - F u
  <= (2 * D + 2 * L * D ^ 2 * ln (spent h) + 2 * D * sqrt (ln (spent h) * weighted (oracle_error grad oracle x) h)
      + total (luck grad oracle u w x INR) h) / (INR T * (INR T + 1) / 2).
Proof.
  intros HT. apply (on_sequences (some_outcome (P []))). intros omega.
  eapply Rle_trans; [apply (accelerated F grad L D 2 1 _ _ _ (fun t => y (upto omega t)) u HF D0 ltac:(lra) Rlt_0_1
    (query_upto omega) (step_upto omega) W T HW HD (Hw omega) Hu HT)|].
  rewrite luck_total, spent_upto, weighted_upto. unfold accelerated_bound, oracle_error, answers, along.
  rewrite sqrt_1, sqrt_sqrt by lra. replace (spent (upto omega T) / 1) with (spent (upto omega T)) by field. lra.
Qed.

Theorem accelerated_expected T : (1 <= T)%nat -> expected P T (fun h => F (y h) - F u) (accelerated_mean_bound (INR T) L D G sigma).
Proof.
  intros HT e He. pose proof (lt_0_INR _ HT). pose proof (global_L _ _ _ HF). pose proof (mean_log T) as Log.
  eapply paths_le; [|exact (coupled_on_history T HT)]. set (A := INR T * (INR T + 1) / 2). assert (0 < A) by (unfold A; sign).
  pose proof (below_root_product _ _ (weighted (oracle_error grad oracle x)) _ _ (e * A / (2 * D)) spent_log (weighted_nonneg _) ltac:(sign)
    Log (weighted_moments P (sum INR) _ _ T ltac:(intros; sign) variance)) as Root.
  eapply below_relax in Root; [|apply Rplus_le_compat_r, (weights_rate _ _ _ (below_floor 0 Log spent_log) sigma0 HT)].
  apply (below_affine2 (2 * D / A) (2 * L * D ^ 2 / A) (/ A) Log
    (below_plus (below_scale (2 * D) ltac:(lra) Root) (luck_mean P grad oracle u w x unbiased INR T))); [sign..|intros; lra|].
  right. unfold accelerated_mean_bound, A. field. lra.
Qed.
End Smooth.

Section Rough.
Hypotheses (HF : convex_on (fun _ => True) F grad) (G0 : 0 <= G) (slope : forall a b, F a - F b <= G * ‖a ⊖ b‖).

Let losses := total (fun h z => INR (next h) ^ 2 * ‖oracle (x h) z‖ ^ 2).

Lemma rough_on_history T : (1 <= T)%nat -> forall h, length h = T -> F (y h) - F u
  <= (sqrt 2 * D * sqrt (losses h) + 2 * D * G * sqrt (ln (spent h) * sum (sum INR) T) + total (luck grad oracle u w x INR) h)
     / (INR T * (INR T + 1) / 2).
Proof.
  intros HT. apply (on_sequences (some_outcome (P []))). intros omega. apply linear_weights_gap; [easy|].
  eapply Rle_trans; [apply (coupling F grad) with (g := answers oracle x omega) (w := along w omega) (x := along x omega)
    (y := fun t => y (upto omega t)); auto using query_upto|].
  assert (Steps : sum (fun t => sum INR t * (F (y (upto omega t)) - F (along x omega t))) T
    <= 2 * D * G * sqrt (ln (energy 1 (answers oracle x omega) T / 1) * sum (sum INR) T)).
  { apply rough_steps with (y := fun t => y (upto omega t)); auto using step_upto; lra. }
  rewrite spent_upto in Steps. replace (spent (upto omega T) / 1) with (spent (upto omega T)) in Steps by field.
  pose proof (adagrad_regret W HW D _ _ u T D0 HD (Hw omega) Hu) as Regret.
  replace (squares _ T) with (losses (upto omega T)) in Regret; [rewrite luck_total; unfold adagrad_bound in Regret; lra|].
  unfold losses. rewrite total_upto. apply sum_ext. intros [|t] Ht; [lia|]. now rewrite next_upto, norm_scale, Rpow_mult_distr, pow2_abs.
Qed.

Theorem accelerated_rough_expected T : (1 <= T)%nat -> expected P T (fun h => F (y h) - F u) (accelerated_rough_bound (INR T) D G).
Proof.
  intros HT. pose proof (lt_0_INR _ HT). pose proof (mean_log T) as Log. pose proof (below_floor 0 Log spent_log) as Hl.
  set (A := INR T * (INR T + 1) / 2). assert (0 < A) by (unfold A; sign). set (n := G * A * sqrt (4 / 3) / sqrt (INR T)).
  replace (accelerated_rough_bound _ _ _) with
    (sqrt 2 * D / A * sqrt (n ^ 2) + (2 * D * G / A * sqrt ((A * sqrt (accelerated_log (INR T) G / INR T)) ^ 2) + 0)).
  2: { unfold n, accelerated_rough_bound. replace (8 / 3) with (2 * (4 / 3)) by lra.
       rewrite !sqrt_pow2, (sqrt_mult 2), (sqrt_div_alt _ (INR T)) by sign. field. sign. }
  apply (expected_sqrt P T _ losses (fun h => 2 * D * G / A * sqrt (ln (spent h) * sum (sum INR) T) + total (luck grad oracle u w x INR) h / A));
    [sign|intros; apply total_nonneg; intros; sign| | |intros h Hh%(rough_on_history T HT); fold A in Hh; lra].
  - apply (below_relax _ (weighted_moments P (fun t => INR t ^ 2) _ _ T (fun _ => pow2_ge_0 _) moment)).
    apply Rle_trans with (G ^ 2 * (INR T * (INR T + 1) ^ 2 / 3)).
    + apply Rmult_le_compat_l; [sign|]. clear. induction T; cbn [sum]; [simpl; lra|]. rewrite S_INR. pose proof (pos_INR T). nra.
    + right. unfold n, Rdiv. rewrite !Rpow_mult_distr, pow_inv, !sqrt_sq by lra. unfold A. field. lra.
  - apply (expected_sqrt P T _ (fun h => ln (spent h) * sum (sum INR) T) (fun h => total (luck grad oracle u w x INR) h / A));
      [sign|intros h; pose proof (spent_log h); sign| | |intros; lra].
    + apply (below_affine 0 (sum (sum INR) T) Log); [sign|intros; lra|].
      pose proof (pow_incr _ _ 2 (conj (sqrt_pos _) (weights_rate _ 1 T Hl Rle_0_1 HT))) as Rate. rewrite sqrt_sq in Rate by sign. unfold A. lra.
    + intros e He. apply (below_affine 0 (/ A) (luck_mean P grad oracle u w x unbiased INR T)); intros; sign.
Qed.
End Rough.
End Coupled.

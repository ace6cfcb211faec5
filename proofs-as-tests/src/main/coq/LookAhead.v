(* Hints that err by a multiple of the learner's own movement, which AdaGrad-norm's credit for movement pays for.
   The look-ahead conversion takes them from a second gradient, asked for where x would go if the learner stood
   still. The classic conversion takes the last gradient. Both need smoothness on the domain alone. *)
From Tailbound Require Export Optimistic.

(* A lower Riemann sum for the integral of sqrt, for terms that are at most b. *)
Lemma root_sum (m : nat -> R) b T : (forall t, m (S t) ^ 2 <= b ^ 2) ->
  let P := sum (fun t => m t ^ 2) in
  2 / 3 * sqrt (Rmax (P T - b ^ 2) 0) ^ 3 <= sum (fun t => sqrt (P (pred t)) * m t ^ 2) T.
Proof.
  intros Hm P. pose proof (pow2_ge_0 b). induction T as [|t IH]; [cbn [P sum]; rewrite Rmax_right, sqrt_0; lra|].
  cbn [sum pred]. specialize (Hm t). pose proof (pow2_ge_0 (m (S t))). assert (0 <= P t) by apply sum_sq_nonneg.
  change (P (S t)) with (P t + m (S t) ^ 2). set (p := Rmax _ 0) in IH. set (q := Rmax _ 0).
  assert (Order : 0 <= p /\ 0 <= q <= P t /\ q - p <= m (S t) ^ 2) by (unfold p, q, Rmax; repeat destruct (Rle_dec _ _); lra).
  destruct Order as (Hp & Hq & Gap). rewrite <- (sqrt_sq p), <- (sqrt_sq q) in Gap by lra. times (sqrt q) Gap.
  pose proof (sqrt_le_1_alt _ _ (proj2 Hq)) as Top. times (m (S t) ^ 2) Top.
  assert (0 <= (sqrt q - sqrt p) ^ 2 * (sqrt q + 2 * sqrt p)) by sign. lra.
Qed.

Lemma cubic_peak k D z : 0 < k -> 0 < D -> 0 <= z -> 3 / 2 * D * z - z ^ 3 / (6 * k ^ 2 * D) <= sqrt 3 * k * D ^ 2.
Proof.
  intros. set (s := sqrt 3 * k * D). assert (0 < s) by (unfold s; sign).
  replace (6 * k ^ 2 * D) with (2 * s ^ 2 / D) by (unfold s; rewrite !Rpow_mult_distr, sqrt_sq by lra; field; lra).
  replace (sqrt 3 * k * D ^ 2) with (s * D) by (unfold s; ring).
  assert (Slack : 0 <= D * (z - s) ^ 2 * (z + 2 * s) / (2 * s ^ 2)) by sign.
  apply Rminus_le, Ropp_le_cancel. rewrite Ropp_0. eapply Rle_trans; [exact Slack|]. right. field. lra.
Qed.

Lemma sum_shift f n : sum f (S n) = f 1%nat + sum (fun t => f (S t)) n.
Proof. induction n; cbn [sum] in *; lra. Qed.

Lemma harmonic_sum n : sum (fun t => / INR t) (S n) <= 1 + ln (INR (S n)).
Proof.
  induction n as [|n IH]; [simpl; rewrite ln_1; lra|]. pose proof (lt_0_INR (S n) ltac:(lia)). cbn [sum] in *. rewrite (S_INR (S n)).
  pose proof (ln_tangent (INR (S n) / (INR (S n) + 1)) ltac:(sign)) as Log. rewrite ln_quotient in Log by lra.
  replace (_ / _ - 1) with (- / (INR (S n) + 1)) in Log by (field; lra). lra.
Qed.

Lemma three_over_root : 3 / sqrt 2 = 3 / 2 * sqrt 2.
Proof. rewrite <- (sqrt_sq 2) at 2 by lra. field. sign. Qed.

Section Movement.
Context {H : Hilbert}.
Variables (W : H -> Prop) (D G1 : R) (loss hint w noise : nat -> H) (u : H).
Hypotheses (HW : convex_set W) (HD : diameter W D) (D0 : 0 < D) (Hu : W u) (Hw : optimistic_adagrad W D loss hint w).

Let error t := loss t ⊖ hint t.
Hypotheses (G0 : 0 <= G1) (first : ‖error 1%nat‖ <= G1 + ‖noise 1%nat‖).

Lemma errors_by_parts (m : nat -> R) T : (forall t, (1 <= t <= T)%nat -> ‖error (S t)‖ <= m t + ‖noise (S t)‖) ->
  sqrt (squares error (S T)) <= G1 + sqrt (sum (fun t => m t ^ 2) T) + sqrt (squares noise (S T)).
Proof.
  intros Later. eapply Rle_trans; [apply (sum_minkowski (fun t => match t with 1%nat => G1 | _ => m (pred t) end) (fun t => ‖noise t‖))|].
  - intros [|[|t]] Ht; [lia| |]; (split; [sign|]); [easy|apply Later; lia].
  - apply Rplus_le_compat_r. rewrite sum_shift, (sum_ext _ (fun t => m t ^ 2)) by (intros [|t] ?; [lia|easy]). apply sqrt_le_of_sq; [sign|].
    pose proof (sqrt_sq _ (sum_sq_nonneg m T)). assert (0 <= G1 * sqrt (sum (fun t => m t ^ 2) T)) by sign. lra.
Qed.

Variable k : R.
Hypotheses (k0 : 0 < k) (later : forall t, (1 <= t)%nat -> ‖error (S t)‖ <= k * ‖w t ⊖ w (S t)‖ + ‖noise (S t)‖).

(* The part of the hint error in round t+1 that the movement explains. *)
Let m t := Rmin (k * ‖w t ⊖ w (S t)‖) (‖error (S t)‖).

Lemma explained_range t : 0 <= m t <= k * ‖w t ⊖ w (S t)‖ /\ m t <= ‖error (S t)‖.
Proof. repeat split; [apply Rmin_glb; sign|apply Rmin_l|apply Rmin_r]. Qed.

Lemma movement_regret T :
  regret loss w u (S T) <= (3 / sqrt 2 + sqrt 6) * k * D ^ 2 + 3 / sqrt 2 * D * (G1 + sqrt (squares noise (S T))).
Proof.
  pose proof (learner_inside _ _ _ _ _ Hw) as inside. pose proof (adaptive_regret_core W HW D _ _ w (/ 2) u T D0 HD Hw Hu ltac:(lra)) as Regret.
  cbv beta zeta in Regret. fold error in Regret. rewrite Rinv_inv in Regret. unfold adagrad_bound in Regret.
  set (P := sum (fun t => m t ^ 2) T). set (z := sqrt (Rmax (P - (k * D) ^ 2) 0)). assert (z0 : 0 <= z) by apply sqrt_pos.
  assert (Size : sqrt (squares error (S T)) <= G1 + (k * D + z) + sqrt (squares noise (S T))).
  { eapply Rle_trans; [apply (errors_by_parts m)|].
    - intros t Ht. unfold m. apply Rmin_case; [now apply later|]. pose proof (norm_nonneg (noise (S t))). lra.
    - apply Rplus_le_compat_r, Rplus_le_compat_l, sqrt_le_of_sq; [sign|]. fold P. assert (0 <= k * D * z) by sign.
      assert (P - (k * D) ^ 2 <= z ^ 2) by (unfold z; rewrite sqrt_sq; [apply Rmax_l|apply Rmax_r]). lra. }
  assert (Credit : sqrt 2 / (k ^ 2 * D) * (2 / 3 * z ^ 3) <= sum (fun t => adaptive D error t * ‖w t ⊖ w (S t)‖ ^ 2) T).
  { eapply Rle_trans; [apply Rmult_le_compat_l; [sign|apply root_sum]|].
    - intros t. apply pow_incr. pose proof (explained_range (S t)).
      pose proof (HD _ _ (inside (S t) ltac:(lia)) (inside (S (S t)) ltac:(lia))) as Near. times k Near. lra.
    - rewrite <- sum_scale. apply sum_le. intros [|t] Ht; [lia|]. cbn [pred].
      apply Rle_trans with (sqrt 2 / (k ^ 2 * D) * (sqrt (squares error (S t)) * (k * ‖w (S t) ⊖ w (S (S t))‖) ^ 2));
        [|right; unfold adaptive; field; lra].
      apply Rmult_le_compat_l, Rmult_le_compat; [sign..|apply sqrt_le_1_alt|apply pow_incr, explained_range].
      unfold squares. rewrite sum_shift, <- (Rplus_0_l (sum _ t)) at 1. apply Rplus_le_compat; [sign|].
      apply sum_le. intros i _. apply pow_incr. pose proof (explained_range i). lra. }
  pose proof (cubic_peak k D z k0 D0 z0) as Peak. times (sqrt 2) Peak. times (sqrt 2 * D) Size.
  replace (sqrt 2 / _ * _) with (4 * sqrt 2 * (z ^ 3 / (6 * k ^ 2 * D))) in Credit by (field; lra).
  rewrite three_over_root. replace 6 with (2 * 3) by ring. rewrite sqrt_mult by lra. lra.
Qed.
End Movement.

Section Conversions.
Context {H : Hilbert}.
Variables (W : H -> Prop) (D : R) (F : H -> R) (grad : H -> H) (L : R) (g g' w x : nat -> H) (u : H).
Hypotheses (HW : convex_set W) (HD : diameter W D) (D0 : 0 < D) (Hu : W u).
Hypotheses (HF : convex_on W F grad) (Lip : lipschitz_on W grad L) (L0 : 0 < L).

Let G1 := ‖grad (w 1%nat)‖.

Section LookAhead.
(* Where the hint for round t+1 is asked for. The answer is g' (t+1). *)
Definition ahead (t : nat) : H := x t ⊕ INR (S t) / sum INR (S t) ⊙ (w t ⊖ x t).

(* The noise in the hint for round t. Round 1 has no hint. *)
Definition hint_noise (t : nat) : H := match t with S (S k) => g' t ⊖ grad (ahead (S k)) | _ => origin end.

Hypotheses (Hx : averages INR w x) (Hw : optimistic_adagrad W D (fun t => INR t ⊙ g t) (fun t => INR t ⊙ g' t) w).

Let noise t := INR t ⊙ (g t ⊖ grad (x t) ⊖ hint_noise t).
Let inside := learner_inside _ _ _ _ _ Hw.

Lemma look_ahead_error t : (1 <= t)%nat -> ‖INR (S t) ⊙ g (S t) ⊖ INR (S t) ⊙ g' (S t)‖ <= 2 * L * ‖w t ⊖ w (S t)‖ + ‖noise (S t)‖.
Proof.
  intros Ht. eapply Rle_trans; [apply (norm_split (INR (S t) ⊙ (grad (x (S t)) ⊖ grad (ahead t))) (noise (S t)))|].
  { unfold noise. destruct t; [lia|]. cbn [hint_noise]. vector. }
  apply Rplus_le_compat_r.
  pose proof (pos_INR t). pose proof (average_inside INR w x Hx W HW inside) as In.
  assert (Share : INR (S t) / sum INR (S t) = 2 / (INR t + 2)) by (rewrite linear_weights, S_INR; field; lra).
  assert (U : 2 / (INR t + 2) <= 1) by (apply div_le; lra).
  pose proof (Lip (x (S t)) (ahead t) (In (S t) ltac:(lia))) as Near.
  lapply Near; [clear Near; intros Near|apply HW; auto; rewrite Share; sign].
  replace (x (S t) ⊖ ahead t) with (INR (S t) / sum INR (S t) ⊙ (w (S t) ⊖ w t)) in Near
    by (unfold ahead; rewrite (averages_step _ _ _ Hx); generalize (INR (S t) / sum INR (S t)); intros; vector).
  rewrite Share, norm_scale_pos, (norm_sym (w _)) in Near by sign. rewrite norm_scale_pos, S_INR by sign.
  apply Rle_trans with ((INR t + 2) * (L * (2 / (INR t + 2) * ‖w t ⊖ w (S t)‖))); [|right; field; lra].
  apply Rmult_le_compat; sign.
Qed.

Theorem look_ahead T : (1 <= T)%nat ->
  F (x T) - F u <= look_ahead_bound (INR T) L D G1 (squares noise T) (noise_term grad INR g x w u T).
Proof.
  intros HT. apply linear_weights_gap; [easy|]. destruct T as [|T]; [lia|].
  pose proof (anytime_conversion INR w x Hx F grad g u W HW HF inside Hu (S T)) as Gap.
  assert (First : ‖INR 1 ⊙ g 1%nat ⊖ INR 1 ⊙ g' 1%nat‖ <= G1 + ‖noise 1%nat‖).
  { apply norm_split. unfold noise. rewrite (learner_hint _ _ _ _ _ Hw), (average_first _ _ _ Hx). simpl. vector. }
  pose proof (movement_regret W D G1 _ _ w noise u HW HD D0 Hu Hw (norm_nonneg _) First (2 * L) ltac:(lra) look_ahead_error T) as Regret.
  rewrite three_over_root in *. lra.
Qed.
End LookAhead.

Section Classic.
Hypotheses (Hx : averages (fun _ => 1) w x) (Hw : optimistic_adagrad W D g (lagged g) w).

Let xi t := g t ⊖ grad (w t).
Let noise t := xi t ⊖ lagged xi t.
Let M := noise_term grad (fun _ => 1) g w w u.
Let inside := learner_inside _ _ _ _ _ Hw.

Lemma first_error : ‖g 1%nat ⊖ lagged g 1‖ <= G1 + ‖noise 1%nat‖.
Proof. apply norm_split. unfold noise, xi. cbn [lagged]. vector. Qed.

Lemma lagged_error t : (1 <= t)%nat -> ‖g (S t) ⊖ lagged g (S t)‖ <= L * ‖w t ⊖ w (S t)‖ + ‖noise (S t)‖.
Proof.
  intros Ht. rewrite (norm_sym (w t)). eapply Rle_trans; [apply norm_split|apply Rplus_le_compat_r, Lip; apply inside; lia].
  unfold noise, xi. destruct t; [lia|]. cbn [lagged]. vector.
Qed.

Lemma classic_gap T bound : regret g w u (S T) <= bound -> F (x (S T)) - F u <= (bound + M (S T)) / INR (S T).
Proof.
  intros Regret. apply le_div; [apply lt_0_INR; lia|]. pose proof (online_to_batch _ w x Hx F grad g u W HW HF inside Hu (S T)) as Gap.
  unfold regret in *. rewrite sum_const, (sum_ext _ (fun t => g t · (w t ⊖ u))) in Gap by (intros; now rewrite scale_1). unfold M. lra.
Qed.

Theorem hinted_batch T : (1 <= T)%nat -> F (x T) - F u <= hinted_batch_bound (INR T) L D G1 (squares noise T) (M T).
Proof.
  destruct T; [lia|]. intros _. exact (classic_gap _ _ (movement_regret W D G1 _ _ w noise u HW HD D0 Hu Hw (norm_nonneg _) first_error L L0 lagged_error T)).
Qed.

Theorem hinted_batch_stable k T : (1 <= T)%nat -> 0 <= k -> (forall t, (1 <= t < T)%nat -> ‖w t ⊖ w (S t)‖ <= k / sqrt (INR t)) ->
  F (x T) - F u <= stable_batch_bound (INR T) L D G1 k (squares noise T) (M T).
Proof.
  destruct T; [lia|]. intros _ k0 Slow. apply classic_gap. eapply Rle_trans; [apply (optimistic_regret W HW D _ _ w u _ D0 HD Hw Hu)|].
  apply Rmult_le_compat_l; [sign|].
  eapply Rle_trans; [apply (errors_by_parts G1 g (lagged g) noise (norm_nonneg _) first_error (fun t => L * (k / sqrt (INR t))))|].
  - intros t Ht. specialize (Slow t ltac:(lia)). times L Slow. pose proof (lagged_error t (proj1 Ht)). lra.
  - apply Rplus_le_compat_r, Rplus_le_compat_l. rewrite <- (sqrt_pow2 (L * k)), <- sqrt_mult_alt by sign. apply sqrt_le_1_alt.
    rewrite (sum_ext _ (fun t => (L * k) ^ 2 * / INR t)), sum_scale.
    + apply Rmult_le_compat_l; [sign|]. pose proof (harmonic_sum T) as Log. cbn [sum] in Log.
      pose proof (Rinv_0_lt_compat _ (lt_0_INR (S T) ltac:(lia))). lra.
    + intros t [Pos%lt_0_INR _]. unfold Rdiv. rewrite !Rpow_mult_distr, pow_inv, sqrt_sq by lra. ring.
Qed.
End Classic.
End Conversions.

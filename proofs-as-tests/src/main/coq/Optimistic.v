(* The optimistic conversion: weights t, with the last gradient as the hint. Its gap falls as T^(-3/2) if F
   is smooth on the domain, and as T^(-2) if F is convex and smooth everywhere, in both cases plus noise. *)
From Tailbound Require Export Anytime Taylor.

Section Optimistic.
Context {H : Hilbert}.

Definition lipschitz_on (W : H -> Prop) (grad : H -> H) (L : R) : Prop :=
  forall a b, W a -> W b -> ‖grad a ⊖ grad b‖ <= L * ‖a ⊖ b‖.

Record globally_smooth (F : H -> R) (grad : H -> H) (L : R) : Prop := {
  global_convex : convex_on (fun _ => True) F grad;
  global_gradient : @is_gradient (self_dual H) F grad;
  global_lipschitz : @lipschitz (self_dual H) grad L;
  global_L : 0 < L }.

Lemma smooth_step F grad L a v s : globally_smooth F grad L -> F (a ⊖ s ⊙ v) <= F a - s * grad a · v + L * s ^ 2 * ‖v‖ ^ 2 / 2.
Proof.
  intros [_ Grad Lip _]. pose proof (taylor_first_order _ _ _ Grad Lip a (a ⊖ s ⊙ v)) as T. apply abs_le, proj2 in T.
  cbn [self_dual primal dual pairing] in T. revert T. bilinear. lra.
Qed.

Theorem cocoercive F grad L a b : globally_smooth F grad L -> ‖grad a ⊖ grad b‖ ^ 2 <= 2 * L * bregman F grad a b.
Proof.
  intros HF. pose proof HF as [Convex _ _ HL]. set (v := grad a ⊖ grad b).
  pose proof (smooth_step F grad L a v (/ L) HF) as Up. pose proof (Convex (a ⊖ / L ⊙ v) b I I) as Down.
  replace (L * (/ L) ^ 2) with (/ L) in Up by (field; lra).
  assert (B : / L * ‖v‖ ^ 2 / 2 <= bregman F grad a b) by (revert Up Down; unfold bregman, v; bilinear; lra).
  times (2 * L) B. eapply Rle_trans; [|exact B]. right. field. lra.
Qed.

(* v_(t-1), with 0 before the first round. *)
Definition lagged (v : nat -> H) (t : nat) : H := match t with S (S k) => v (S k) | _ => origin end.

(* The sum of t^2 |v_t - v_(t-1)|^2. Of the noise, this is N_T. *)
Definition variation (v : nat -> H) (T : nat) : R := squares (fun t => INR t ⊙ (v t ⊖ lagged v t)) T.

Lemma squares_triangle (a b c : nat -> H) T : (forall t, c t = a t ⊕ b t) -> sqrt (squares c T) <= sqrt (squares a T) + sqrt (squares b T).
Proof. intros E. apply sum_minkowski. intros. split; [sign|now apply norm_split]. Qed.

Variables (W : H -> Prop) (D : R) (F : H -> R) (grad : H -> H) (L : R) (g w x : nat -> H) (u : H).
Hypotheses (HW : convex_set W) (HD : diameter W D) (D0 : 0 < D) (Hu : W u) (Hx : averages INR w x).
Hypothesis Hw : optimistic_adagrad W D (fun t => INR t ⊙ g t) (fun t => INR t ⊙ lagged g t) w.

Let G1 := ‖grad (w 1%nat)‖.
Let N := variation (fun t => g t ⊖ grad (x t)).
Let M := noise_term grad INR g x w u.
Let inside := learner_inside _ _ _ _ _ Hw.

(* Q_(T+1): the variation of the true gradients, without its first term. *)
Let Q := sum (fun t => INR (S t) ^ 2 * ‖grad (x (S t)) ⊖ grad (x t)‖ ^ 2).

Lemma true_variation T : variation (fun t => grad (x t)) (S T) = G1 ^ 2 + Q T.
Proof.
  unfold variation, squares, Q. induction T as [|t IH].
  - cbn [sum lagged]. rewrite (average_first _ _ _ Hx). replace (_ ⊙ _) with (grad (w 1%nat)) by (simpl; vector). fold G1. ring.
  - cbn [sum] in *. rewrite IH, norm_scale_pos by sign. cbn [lagged]. ring.
Qed.

Lemma regret_by_variation T : regret (fun t => INR t ⊙ g t) w u (S T) <= sqrt 2 * D * (G1 + sqrt (Q T) + sqrt (N (S T))).
Proof.
  eapply Rle_trans; [apply (optimistic_regret W HW D _ _ w u (S T) D0 HD Hw Hu)|]. apply Rmult_le_compat_l; [sign|].
  apply Rle_trans with (sqrt (variation (fun t => grad (x t)) (S T)) + sqrt (N (S T))).
  { apply squares_triangle. intros [|[|t]]; cbn [lagged]; vector. }
  apply Rplus_le_compat_r. rewrite true_variation. assert (0 <= G1) by apply norm_nonneg. apply sqrt_le_of_sq; [sign|].
  pose proof (sqrt_sq (Q T) ltac:(unfold Q; sign)). assert (0 <= G1 * sqrt (Q T)) by sign. lra.
Qed.

Theorem optimistic_conversion T : convex_on W F grad -> lipschitz_on W grad L -> 0 <= L -> (1 <= T)%nat ->
  F (x T) - F u <= optimistic_bound (INR T) L D G1 (N T) (M T).
Proof.
  intros HF Lip L0 HT. apply linear_weights_gap; [easy|]. destruct T as [|T]; [lia|].
  pose proof (anytime_conversion INR w x Hx F grad g u W HW HF inside Hu (S T)). pose proof (regret_by_variation T).
  enough (B : sqrt (Q T) <= 2 * L * D * sqrt (INR (S T) - 1)) by (times (sqrt 2 * D) B; unfold M; lra).
  replace (INR (S T) - 1) with (INR T) by (rewrite S_INR; ring). apply sqrt_le_of_sq; [sign|].
  rewrite Rpow_mult_distr, sqrt_sq, Rmult_comm, <- sum_const by sign. apply sum_le. intros t Ht.
  rewrite <- Rpow_mult_distr. apply pow_incr. split; [sign|]. pose proof (pos_INR t).
  pose proof (stability_bound INR w x Hx W D t HW HD inside (proj1 Ht)) as Move. rewrite linear_weights, S_INR in *.
  assert (In : forall t, (1 <= t)%nat -> W (x t)) by now apply (average_inside INR w).
  eapply Rle_trans; [apply Rmult_le_compat_l; [lra|apply Lip; apply In; lia]|]. times ((INR t + 1) * L) Move.
  rewrite <- Rmult_assoc. eapply Rle_trans; [exact Move|].
  apply Rle_trans with (2 * L * D * ((INR t + 1) / (INR t + 2))); [right; field; lra|].
  assert (U : (INR t + 1) / (INR t + 2) <= 1) by (apply div_le; lra). times (2 * L * D) U. lra.
Qed.

(* The Bregman terms that the bound above throws away pay for the whole of Q. *)
Lemma gap_less_variation T : globally_smooth F grad L -> (forall t, (1 <= t)%nat -> W (w t)) ->
  sum INR (S T) * (F (x (S T)) - F u) <= regret (fun t => INR t ⊙ g t) w u (S T) + M (S T) - Q T / (8 * L).
Proof.
  intros HF Inside. pose proof HF as [Convex _ _ HL].
  eapply Rle_trans; [apply (anytime_with_credit INR w x Hx F grad g u W HW (fun a b _ _ => Convex a b I I) Inside Hu)|].
  apply Rplus_le_compat_l, Ropp_le_contravar, div_le; [lra|]. unfold Q. induction T as [|t IH]; [simpl; lra|].
  pose proof (cocoercive F grad L (x (S t)) (x (S (S t))) HF) as Co. rewrite norm_sym in Co. pose proof (pos_INR t).
  assert (Weight : INR (S (S t)) ^ 2 <= 4 * sum INR (S t)) by (rewrite linear_weights, !S_INR; nra).
  apply (Rmult_le_compat _ _ _ _ (pow2_ge_0 _) (pow2_ge_0 _) Weight) in Co. cbn [sum pred] in *. lra.
Qed.

Theorem optimistic_is_accelerated T : globally_smooth F grad L -> (1 <= T)%nat ->
  F (x T) - F u <= optimistic_fast_bound (INR T) L D G1 (N T) (M T).
Proof.
  intros HF HT. apply linear_weights_gap; [easy|]. destruct T as [|T]; [lia|]. pose proof (global_L _ _ _ HF).
  pose proof (gap_less_variation T HF inside). pose proof (regret_by_variation T).
  enough (sqrt 2 * D * sqrt (Q T) - 4 * L * D ^ 2 <= Q T / (8 * L)) by lra.
  apply le_div; [lra|]. pose proof (pow2_ge_0 (sqrt (Q T) - 4 * L * D * sqrt 2)).
  pose proof (sqrt_sq (Q T) ltac:(unfold Q; sign)). pose proof (f_equal (Rmult (L ^ 2 * D ^ 2)) (sqrt_sq 2 ltac:(lra))). lra.
Qed.

(* With exact gradients and the fixed step 1 / (4 L), the domain may be unbounded. *)
Theorem optimistic_known_smoothness T : globally_smooth F grad L -> (forall t, g t = grad (x t)) ->
  learner W (fun _ => 4 * L) (fun t => INR t ⊙ g t) (fun t => INR t ⊙ lagged g t) w -> (1 <= T)%nat ->
  sum INR T * (F (x T) - F u) <= 2 * L * ‖w 1%nat ⊖ u‖ ^ 2 + G1 ^ 2 / (8 * L).
Proof.
  intros HF Exact Fixed HT. destruct T as [|T]; [lia|]. pose proof (global_L _ _ _ HF). rewrite <- (Rinv_inv (4 * L)) in Fixed.
  eapply Rle_trans; [exact (gap_less_variation T HF (learner_inside _ _ _ _ _ Fixed))|].
  pose proof (fixed_step_regret W HW (/ (4 * L)) _ _ w u (S T) ltac:(sign) Fixed Hu) as Regret.
  replace (squares _ _) with (variation (fun t => grad (x t)) (S T)) in Regret
    by (apply sum_ext; intros [|[|t]] _; do 2 f_equal; cbn [lagged]; rewrite !Exact; vector).
  rewrite true_variation in Regret. replace (M (S T)) with 0.
  - eapply Rle_trans; [apply Rplus_le_compat_r, Rplus_le_compat_r, Regret|]. right. field. lra.
  - unfold M, noise_term. rewrite (sum_ext _ (fun _ => 0)), sum_const; [lra|]. intros. rewrite Exact. bilinear. lra.
Qed.

End Optimistic.

(* Online-to-batch conversions, classic and anytime. Every statement holds on every path. *)
From Tailbound Require Export Regret.

Section Anytime.
Context {H : Hilbert}.

(* Convexity on W, in the form that is used: grad b is a subgradient at b. *)
Definition convex_on (W : H -> Prop) (F : H -> R) (grad : H -> H) : Prop :=
  forall a b, W a -> W b -> F b + grad b · (a ⊖ b) <= F a.

Definition bregman (F : H -> R) (grad : H -> H) (a b : H) : R := F a - F b - grad b · (a ⊖ b).

(* x_t is the average of w_1..w_t with weights alpha. The first step sets x_1 = w_1 whatever x_0 is. *)
Record averages (alpha : nat -> R) (w x : nat -> H) : Prop := {
  averages_weight t : 0 < alpha (S t);
  averages_step t : x (S t) = x t ⊕ alpha (S t) / sum alpha (S t) ⊙ (w (S t) ⊖ x t) }.

(* M_T, where g_t is the oracle's answer at the query point q_t. It pairs the noise with w_t, not q_t. *)
Definition noise_term (grad : H -> H) (alpha : nat -> R) (g q w : nat -> H) (u : H) (T : nat) : R :=
  - sum (fun t => alpha t * (g t ⊖ grad (q t)) · (w t ⊖ u)) T.

Lemma regret_and_noise grad alpha g q w u T :
  regret (fun t => alpha t ⊙ g t) w u T + noise_term grad alpha g q w u T = sum (fun t => alpha t * grad (q t) · (w t ⊖ u)) T.
Proof. unfold regret, noise_term. induction T as [|t IH]; cbn [sum]; [lra|]. rewrite <- IH. bilinear. lra. Qed.

Variables (alpha : nat -> R) (w x : nat -> H).
Hypothesis Hx : averages alpha w x.

Lemma weights_nonneg t : 0 <= sum alpha t.
Proof. induction t; simpl; [|pose proof (averages_weight _ _ _ Hx t)]; lra. Qed.

Lemma weights_pos t : 0 < sum alpha t + alpha (S t).
Proof. pose proof (weights_nonneg t). pose proof (averages_weight _ _ _ Hx t). lra. Qed.

Lemma average_first : x 1%nat = w 1%nat.
Proof. rewrite (averages_step _ _ _ Hx). pose proof (averages_weight _ _ _ Hx O). simpl. vector. Qed.

(* The slide has x_t - w_t on the right. Refutations.v shows that sign to be wrong. *)
Theorem stability t : sum alpha t ⊙ (x (S t) ⊖ x t) = alpha (S t) ⊙ (w (S t) ⊖ x (S t)).
Proof. rewrite (averages_step _ _ _ Hx). pose proof (weights_pos t). cbn [sum]. vector. Qed.

Lemma average_inside W : convex_set W -> (forall t, (1 <= t)%nat -> W (w t)) -> forall t, (1 <= t)%nat -> W (x t).
Proof.
  intros Convex Inside. induction 1 as [|t Ht IH]; [rewrite average_first; auto|].
  rewrite (averages_step _ _ _ Hx). pose proof (weights_nonneg t). pose proof (averages_weight _ _ _ Hx t).
  apply Convex; auto. cbn [sum]. split; [sign|apply div_le; lra].
Qed.

Theorem stability_bound W D t : convex_set W -> diameter W D -> (forall t, (1 <= t)%nat -> W (w t)) -> (1 <= t)%nat ->
  ‖x (S t) ⊖ x t‖ <= alpha (S t) / sum alpha (S t) * D.
Proof.
  intros Convex HD Inside Ht. pose proof (weights_pos t). pose proof (averages_weight _ _ _ Hx t).
  replace (x (S t) ⊖ x t) with (alpha (S t) / sum alpha (S t) ⊙ (w (S t) ⊖ x t)) by (rewrite (averages_step _ _ _ Hx); vector).
  cbn [sum]. rewrite norm_scale_pos by sign. apply Rmult_le_compat_l; [sign|]. apply HD; [|apply average_inside]; auto.
Qed.

Variables (F : H -> R) (grad : H -> H) (g : nat -> H) (u : H).

(* An identity for any F, any points w_t and any answers g_t. *)
Theorem anytime_identity T :
  sum alpha T * (F (x T) - F u) = regret (fun t => alpha t ⊙ g t) w u T + noise_term grad alpha g x w u T
    - sum (fun t => alpha t * bregman F grad u (x t)) T - sum (fun t => sum alpha (pred t) * bregman F grad (x (pred t)) (x t)) T.
Proof.
  rewrite regret_and_noise. induction T as [|t IH]; cbn [sum pred]; [lra|].
  pose proof (f_equal (inner (grad (x (S t)))) (stability t)) as Move.
  enough ((sum alpha t + alpha (S t)) * (F (x (S t)) - F u) - sum alpha t * (F (x t) - F u)
    = alpha (S t) * grad (x (S t)) · (w (S t) ⊖ u) - alpha (S t) * bregman F grad u (x (S t))
      - sum alpha t * bregman F grad (x t) (x (S t))) by lra.
  revert Move. unfold bregman. bilinear. lra.
Qed.

Variable W : H -> Prop.
Hypotheses (HW : convex_set W) (HF : convex_on W F grad) (inside : forall t, (1 <= t)%nat -> W (w t)) (Hu : W u).

Lemma bregman_nonneg a t : W a -> 0 <= bregman F grad a (x (S t)).
Proof. intros Ha. pose proof (HF a _ Ha (average_inside W HW inside (S t) ltac:(lia))). unfold bregman. lra. Qed.

Lemma anytime_with_credit T : sum alpha T * (F (x T) - F u) <= regret (fun t => alpha t ⊙ g t) w u T
  + noise_term grad alpha g x w u T - sum (fun t => sum alpha (pred t) * bregman F grad (x (pred t)) (x t)) T.
Proof.
  rewrite anytime_identity. enough (0 <= sum (fun t => alpha t * bregman F grad u (x t)) T) by lra.
  apply sum_nonneg. intros [|t] Ht; [lia|]. apply Rmult_le_pos; [left; apply Hx|now apply bregman_nonneg].
Qed.

(* Gradients are asked for at the average itself. *)
Theorem anytime_conversion T :
  sum alpha T * (F (x T) - F u) <= regret (fun t => alpha t ⊙ g t) w u T + noise_term grad alpha g x w u T.
Proof.
  pose proof (anytime_with_credit T). enough (0 <= sum (fun t => sum alpha (pred t) * bregman F grad (x (pred t)) (x t)) T) by lra.
  apply sum_nonneg. intros [|[|t]] Ht; [lia|simpl; lra|].
  apply Rmult_le_pos; [apply weights_nonneg|apply bregman_nonneg, average_inside; auto; simpl; lia].
Qed.

(* Gradients are asked for at y_t, a share s of the way from the learner's point to the average. *)
Theorem schedule_free s y T : 0 <= s <= 1 -> (forall t, y (S t) = w (S t) ⊕ s ⊙ (x (S t) ⊖ w (S t))) ->
  sum alpha T * (F (x T) - F u) <= regret (fun t => alpha t ⊙ g t) w u T + noise_term grad alpha g y w u T.
Proof.
  intros Hs Hy. rewrite regret_and_noise. induction T as [|t IH]; cbn [sum]; [lra|].
  pose proof (averages_weight _ _ _ Hx t). pose proof (average_inside W HW inside (S t) ltac:(lia)) as Xin.
  assert (Yin : W (y (S t))) by (rewrite Hy; apply HW; auto; apply inside; lia).
  assert (Old : 0 <= sum alpha t * bregman F grad (x t) (x (S t))).
  { destruct t; [simpl; lra|]. apply Rmult_le_pos; [apply weights_nonneg|apply bregman_nonneg, average_inside; auto; lia]. }
  pose proof (HF _ _ Yin Xin) as New. pose proof (HF u _ Hu Yin) as Lin.
  assert (Monotone : 0 <= (grad (y (S t)) ⊖ grad (x (S t))) · (w (S t) ⊖ x (S t))).
  { destruct (Req_dec s 1) as [E|]; [replace (y (S t)) with (x (S t)) by (rewrite Hy, E; vector); bilinear; lra|].
    apply Rmult_le_reg_l with (1 - s); [lra|]. rewrite <- inner_scale_r.
    replace ((1 - s) ⊙ _) with (y (S t) ⊖ x (S t)) by (rewrite Hy; vector). generalize (HF _ _ Xin Yin) New. bilinear. lra. }
  times s Monotone. rewrite <- inner_scale_r in Monotone. replace (s ⊙ _) with (w (S t) ⊖ y (S t)) in Monotone by (rewrite Hy; vector).
  times (alpha (S t)) New. times (alpha (S t)) Lin. times (alpha (S t)) Monotone.
  pose proof (f_equal (inner (grad (x (S t)))) (stability t)) as Move.
  revert IH Old New Lin Monotone Move. unfold bregman. bilinear. lra.
Qed.

(* Gradients are asked for at the learner's points. *)
Theorem online_to_batch T :
  sum alpha T * (F (x T) - F u) <= regret (fun t => alpha t ⊙ g t) w u T + noise_term grad alpha g w w u T.
Proof. apply (schedule_free 0); [lra|intros; vector]. Qed.

End Anytime.

Lemma linear_weights T : sum INR T = INR T * (INR T + 1) / 2.
Proof. induction T; cbn [sum]; [simpl; lra|]. rewrite S_INR. lra. Qed.

Lemma linear_weights_gap T gap bound : (1 <= T)%nat -> sum INR T * gap <= bound -> gap <= bound / (INR T * (INR T + 1) / 2).
Proof. intros HT. apply le_INR in HT. simpl in HT. rewrite linear_weights. intros. apply le_div; [sign|lra]. Qed.

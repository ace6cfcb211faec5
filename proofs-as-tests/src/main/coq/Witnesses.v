(* The hypotheses of the theorems can all be met at once, by problems that are not trivial. *)
From Coquelicot Require Import Rcomplements Hierarchy Derive AutoDerive.
From Tailbound Require Export Convergence TwoNorms Distributions Smoothness Optimistic ClippedAnytime Domains.

Definition coin (q : R) (Hq : 0 <= q <= 1) : law bool.
Proof. refine (finite [(q, true); (1 - q, false)] _ _); abstract (repeat (apply Forall_cons || apply Forall_nil); simpl; lra). Defined.

Lemma half_range : 0 <= 1 / 2 <= 1.
Proof. lra. Qed.

Definition fair : tree bool := fun _ => coin (1 / 2) half_range.
Definition side (z : bool) : R := if z then 1 else -1.

Lemma side_norm {V : Normed} z (v : V) : ‖side z ⊙ v‖ = ‖v‖.
Proof. destruct z; simpl; [now rewrite scale_1|apply norm_opp]. Qed.

Lemma fair_mean {V : Normed} h (a v : V) : has_mean (fair h) (fun z => a ⊕ side z ⊙ v) a.
Proof. apply finite_mean. simpl. vector. Qed.

Lemma fair_moment {V : Normed} h (a v : V) p : 0 <= p -> ‖a‖ <= 1 -> ‖v‖ <= 1 ->
  below (fair h) (fun z => pw (‖a ⊕ side z ⊙ v‖) p) (Rpower 2 p).
Proof.
  intros. rewrite <- pw_pos by lra. apply below_sure. intros z. apply pw_le; [easy|].
  eapply Rle_trans; [apply norm_add|]. rewrite side_norm. lra.
Qed.

Theorem walk_is_martingale {V : Normed} (v : V) T : differences fair T (fun _ z => side z ⊙ v) (‖v‖) (INR T * ‖v‖ ^ 2).
Proof.
  split.
  - intros. apply finite_mean. simpl. vector.
  - intros. rewrite side_norm. lra.
  - rewrite <- sum_const. apply budget_by_times. intros h _. apply below_sure. intros. rewrite side_norm. lra.
Qed.

Lemma unit_slope f f' a b : (forall t, derivable_pt_lim f t (f' t)) -> (forall t, -1 <= f' t <= 1) -> Rabs (f a - f b) <= Rabs (a - b).
Proof.
  intros D H. destruct (MVT_abs f f' b a (fun t _ => D t)) as (c & -> & _).
  specialize (H c). apply abs_le in H. pose proof (Rabs_pos (a - b)). nra.
Qed.

(** A non-convex ridge function with noisy gradients, in any dual pair *)

Section Ridge.
Context {B : DualPair}.
Variables c v : dual B.
Hypotheses (Hc : ‖c‖ <= 1) (Hv : ‖v‖ <= 1).

Definition ridge (w : primal B) : R := 1 - cos ⟨c, w⟩.
Definition ridge_gradient (w : primal B) : dual B := sin ⟨c, w⟩ ⊙ c.
Definition ridge_oracle (w : primal B) (z : bool) : dual B := ridge_gradient w ⊕ side z ⊙ v.

Lemma ridge_pairing h : Rabs ⟨c, h⟩ <= ‖h‖.
Proof. pose proof (holder_abs c h). pose proof (norm_nonneg h). nra. Qed.

Lemma ridge_scale s t : Rabs s <= t -> ‖s ⊙ c‖ <= t.
Proof. intros. rewrite norm_scale. pose proof (Rabs_pos s). nra. Qed.

Lemma ridge_regular a : regular a ridge ridge_gradient 1 1.
Proof.
  assert (Line : forall x h t, ⟨c, x ⊕ t ⊙ h⟩ = ⟨c, x⟩ + t * ⟨c, h⟩) by (intros; now autorewrite with pairing).
  unfold ridge, ridge_gradient. split; [| |lra|].
  - intros x h. eapply (derivative_is (fun t => 1 - cos (⟨c, x⟩ + t * ⟨c, h⟩))); [|intros; now rewrite Line|reflexivity].
    rewrite pairing_scale_l. apply is_derive_Reals. auto_derive; [easy|]. rewrite Rmult_0_l, Rplus_0_r. ring.
  - intros x y. replace (_ ⊙ c ⊖ _) with ((sin ⟨c, x⟩ - sin ⟨c, y⟩) ⊙ c) by vector. apply ridge_scale.
    eapply Rle_trans; [apply (unit_slope _ _ _ _ derivable_pt_lim_sin COS_bound)|].
    rewrite <- pairing_sub_r, Rmult_1_l. apply ridge_pairing.
  - intros _. split; [lra|]. exists (fun x h => cos ⟨c, x⟩ * ⟨c, h⟩ ⊙ c). repeat split.
    + intros x h k. eapply (derivative_is (fun t => sin (⟨c, x⟩ + t * ⟨c, h⟩) * ⟨c, k⟩));
        [|intros; now rewrite pairing_scale_l, Line|reflexivity].
      rewrite pairing_scale_l. apply is_derive_Reals. auto_derive; [easy|]. rewrite Rmult_0_l, Rplus_0_r. ring.
    + intros. rewrite pairing_scale_r. vector.
    + intros x y h. replace (_ ⊙ c ⊖ _) with ((cos ⟨c, x⟩ - cos ⟨c, y⟩) * ⟨c, h⟩ ⊙ c) by vector. apply ridge_scale.
      rewrite Rabs_mult, Rmult_1_l. apply Rmult_le_compat; [sign..| |apply ridge_pairing].
      eapply Rle_trans; [apply (unit_slope _ _ _ _ derivable_pt_lim_cos); intros t; pose proof (SIN_bound t); lra|].
      rewrite <- pairing_sub_r. apply ridge_pairing.
Qed.

(* G = 2, L = rho = 1 and gap = 2, for both algorithms and every p. *)
Theorem ridge_setting a w1 p C T delta : smooth (dual B) 2 C -> 1 < p <= 2 -> (1 <= T)%nat -> 0 < delta < 1 ->
  setting fair ridge ridge_gradient ridge_oracle w1 2 p 1 1 2 C T delta a.
Proof.
  intros HV Hp HT Hd. split; auto using ridge_regular.
  - split; try lra; intros h w; [apply fair_mean|]. apply fair_moment; try lra. apply ridge_scale, abs_le, SIN_bound.
  - intros w. unfold ridge. pose proof (COS_bound ⟨c, w⟩). pose proof (COS_bound ⟨c, w1⟩). lra.
Qed.

(* The same problem with the clip in any smooth second norm, and G = S = 2. *)
Theorem ridge_two_moments (n : second_norm (dual B)) p Lambda C : smooth (renormed n) 2 C -> 0 < Lambda ->
  (forall u, ‖u‖ <= Lambda * gauge n u) -> gauge n c <= 1 -> gauge n v <= 1 -> 1 < p <= 2 ->
  two_moments fair n ridge_oracle ridge_gradient 2 2 p Lambda C.
Proof.
  intros HV HL Dominates Nc Nv Hp. assert (Sine : forall w, Rabs (sin ⟨c, w⟩) <= 1) by (intros; apply abs_le, SIN_bound).
  split; auto; [| | | |lra].
  - intros h w. apply (@fair_mean (renormed n)).
  - intros tau _. exists (fun _ w => @vweighted _ (renormed n) [(1 / 2, true); (1 - 1 / 2, false)] (fun z => clip_in n tau (ridge_oracle w z))).
    intros h w. now apply finite_mean.
  - intros h w. apply fair_moment; try lra. now apply ridge_scale.
  - intros h w. apply (@fair_moment (renormed n)); [lra| |easy]. unfold ridge_gradient. cbn [renormed norm]. rewrite gauge_scale.
    specialize (Sine w). pose proof (gauge_nonneg n c). nra.
Qed.

End Ridge.

(* Theorem 2 for that problem in l_a, with nothing abstract left. *)
Theorem theorem_2_in_lp n a q (H : conjugate a q) (c v : dual (lp_pair n a q H)) w1 p T delta :
  2 <= q -> ‖c‖ <= 1 -> ‖v‖ <= 1 -> 1 < p <= 2 -> (1 <= T)%nat -> 0 < delta < 1 ->
  likely fair T delta (small_on_average (ridge_gradient c) (ridge_oracle c v) w1 2 p T Nsgd
    (nsgd_alpha (INR T) p 1) (nsgd_eta (INR T) p 1) (theorem2_bound (INR T) p delta 2 1 2 1 1 (q - 1))).
Proof.
  intros Hq Hc Hv Hp HT Hd. apply (theorem_2 fair (ridge c)) with (rho := 1); try lra.
  - apply ridge_setting; auto using lq_smooth.
  - apply le_INR in HT. apply div_le; [sign|]. rewrite Rmult_1_l, <- (Rpower_O (INR T)) by (simpl in HT; lra).
    apply Rle_Rpower; sign.
Qed.

(** The online methods have runs on the unit ball, whatever the oracle answers *)

Section Ball.
Context {H : Hilbert}.

Theorem quadratic_is_smooth (c : H) : globally_smooth (fun x => ‖x ⊖ c‖ ^ 2 / 2) (fun x => x ⊖ c) 1.
Proof.
  split; [| | |lra].
  - intros a b _ _. generalize (pow2_ge_0 (‖a ⊖ b‖)). bilinear. lra.
  - intros x h. cbn [self_dual primal dual pairing] in *.
    eapply (derivative_is (fun t => ‖x ⊖ c‖ ^ 2 / 2 + t * (x ⊖ c) · h + t ^ 2 * ‖h‖ ^ 2 / 2)); [|intros; bilinear; lra|reflexivity].
    apply is_derive_Reals. auto_derive; [easy|field].
  - intros x y. rewrite Rmult_1_l. right. cbn [self_dual primal dual] in *. f_equal. vector.
Qed.

Theorem learner_run_exists theta (loss hint : nat -> H) : hint 1%nat = origin -> exists w, learner unit_ball theta loss hint w.
Proof.
  intros Hint. exists (fix w t := match t with
    | S (S _ as k) => ball_step (theta k) (w k) (loss k ⊖ hint k ⊕ hint t)
    | _ => origin end).
  split; [apply origin_inside|easy|]. intros [|t] Ht; [lia|apply ball_is_domain].
Qed.

(* What a conversion remembers: the next w, the last x and g, and the sum of squares. *)
Record memo := { next_w : H; last_x : H; last_g : H; squared : R }.
Definition blank := {| next_w := origin; last_x := origin; last_g := origin; squared := 0 |}.

Theorem optimistic_run_exists (oracle : nat -> H -> H) : exists g w x,
  (forall t, g (S t) = oracle (S t) (x (S t))) /\ averages INR w x /\
  optimistic_adagrad unit_ball 2 (fun t => INR t ⊙ g t) (fun t => INR t ⊙ lagged g t) w.
Proof.
  set (round t s :=
    let x := last_x s ⊕ INR t / sum INR t ⊙ (next_w s ⊖ last_x s) in
    let error := INR t ⊙ oracle t x ⊖ INR t ⊙ last_g s in
    let v := squared s + ‖error‖ ^ 2 in
    Build_memo (ball_step (sqrt 2 * sqrt v / 2) (next_w s) (error ⊕ INR (S t) ⊙ oracle t x)) x (oracle t x) v).
  set (s := fix s t := match t with O => blank | S k => round t (s k) end).
  exists (fun t => last_g (s t)), (fun t => next_w (s (pred t))), (fun t => last_x (s t)).
  split; [easy|]. split; split; try easy.
  - intros. apply lt_0_INR. lia.
  - apply origin_inside.
  - simpl. vector.
  - intros t Ht. unfold adaptive. replace (squares _ t) with (squared (s t)).
    + destruct t as [|[|t]]; [lia|apply ball_is_domain..].
    + clear Ht. unfold squares. induction t as [|t IH]; [easy|]. cbn [sum]. rewrite <- IH. now destruct t.
Qed.

Theorem clipped_run_exists {Z} p delta G (oracle : H -> Z -> H) alpha : (forall t, 0 < alpha (S t)) ->
  exists w x, clipped_run p delta G unit_ball 2 oracle alpha w x.
Proof.
  intros Pos. set (round t s z :=
    let loss := alpha t ⊙ clip (anytime_clip_level (INR t) p delta G) (oracle (last_x s) z) in
    let v := squared s + ‖loss‖ ^ 2 in
    let w := ball_step (sqrt 2 * sqrt v / 2) (next_w s) (loss ⊖ origin ⊕ origin) in
    Build_memo w (last_x s ⊕ alpha (S t) / sum alpha (S t) ⊙ (w ⊖ last_x s)) origin v).
  set (s := fix s (h : list Z) := match h with [] => blank | z :: k => round (next k) (s k) z end).
  exists (fun h => next_w (s h)), (fun h => last_x (s h)). intros omega.
  split; split; try easy.
  - apply origin_inside.
  - intros t Ht. unfold adaptive. replace (squares _ t) with (squared (s (upto omega t))).
    + destruct t; [lia|]. cbn [pred]. rewrite <- (next_upto omega t) at 2. apply ball_is_domain.
    + clear Ht. unfold squares. induction t as [|t IH]; [easy|]. cbn [sum pred]. rewrite <- IH. now rewrite <- (next_upto omega t) at 2.
  - intros [|t]; [simpl; vector|]. rewrite <- (next_upto omega t) at 3 4. easy.
Qed.

End Ball.

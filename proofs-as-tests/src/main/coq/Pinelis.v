(* Pinelis's inequality for martingales in a (2,C)-smooth space, and Lemma 12. *)
From Tailbound Require Export Freedman.
From Tailbound Require Import Calculus.

Lemma cosh_lower x : exp x / 2 < cosh x.
Proof. unfold cosh. pose proof (exp_pos (- x)). lra. Qed.

Lemma cosh_pos x : 0 < cosh x.
Proof. unfold cosh. sign. Qed.
#[export] Hint Resolve cosh_pos : sign.

(* One step of the argument. The linear term of (7) averages to at most d, which is 0 for a centred Y. *)
Theorem pinelis_step {Z} {V : Normed} C (m : law Z) (Y : Z -> V) (x : V) l d e : smooth V 2 C -> 0 <= l -> 0 <= d ->
  (forall D, functional D -> below m (fun z => D (Y z)) d) -> below m (fun z => excess (l * ‖Y z‖)) e ->
  below m (fun z => cosh (l * ‖x ⊕ Y z‖)) (cosh (l * ‖x‖) * (1 + l * d + C * e)).
Proof.
  intros [N HN] Hl Hd Drift Excess. pose proof (smooth_constant _ _ _ HN) as HC. set (a := l * ‖x‖).
  assert (Ha : 0 <= a) by (unfold a; sign). pose proof (sinh_le_cosh a Ha) as [Sinh _].
  apply (below_affine2 (cosh a) (sinh a * l) (C * cosh a) (Drift _ (smooth_functional HN x)) Excess); [sign..| |].
  - intros z. rewrite (Rmult_assoc (sinh a)). apply cosh_step; unfold a; [sign|apply HN| |].
    + pose proof (norm_add x (Y z)) as A. pose proof (norm_near x (x ⊕ Y z)) as B.
      replace (x ⊖ (x ⊕ Y z)) with (-1 ⊙ Y z) in B by vector. rewrite norm_opp in B.
      times l A. times l B. apply abs_le. lra.
    + pose proof (smooth_square HN x (Y z)) as E. times (l ^ 2) E. lra.
  - assert (A : sinh a <= cosh a) by (unfold sinh, cosh; pose proof (exp_pos (- a)); lra). times (l * d) A. lra.
Qed.

(* Y has norm at most b, a mean of norm at most d, and a second moment of at most s. *)
Record increment {Z} {V : Normed} (m : law Z) (Y : Z -> V) (b d s : R) : Prop := {
  increment_bounded z : ‖Y z‖ <= b;
  increment_drift D : functional D -> below m (fun z => D (Y z)) d;
  increment_spread : below m (fun z => ‖Y z‖ ^ 2) s;
  increment_d : 0 <= d }.

Lemma increment_scale {Z} {V : Normed} {m : law Z} {Y : Z -> V} {b d s} a b' d' s' : increment m Y b d s -> 0 <= a ->
  a * b <= b' -> a * d <= d' -> a ^ 2 * s <= s' -> increment m (fun z => a ⊙ Y z) b' d' s'.
Proof.
  intros [Bounded Drift Spread Hd] Ha Hb Hd' Hs. split; [| | |nra].
  - intros z. rewrite norm_scale_pos by easy. specialize (Bounded z). nra.
  - intros D HD. apply (below_affine 0 a (Drift D HD)); [lra| |lra]. intros. rewrite (functional_scale D) by easy. lra.
  - apply (below_affine 0 (a ^ 2) Spread); [sign| |lra]. intros. rewrite norm_scale_pos; lra.
Qed.

Lemma centred_increment {Z} {V : Normed} (m : law Z) (Y : Z -> V) b s :
  has_mean m Y origin -> (forall z, ‖Y z‖ <= b) -> below m (fun z => ‖Y z‖ ^ 2) s -> increment m Y b 0 s.
Proof. intros. split; auto using centred_below. lra. Qed.

Section Drift.
Context {Z : Type} {V : Normed} (P : tree Z).
Variables (T : nat) (Y : list Z -> Z -> V) (b v C : R) (d s : list Z -> R).
Hypotheses (HV : smooth V 2 C) (b0 : 0 < b) (HY : forall h, (length h < T)%nat -> increment (P h) (Y h) b (d h) (s h)).

Lemma pinelis_exponent l c : 0 < l -> likely P T (2 * exp (- c)) (fun h => forall t, (t <= T)%nat -> accrued s (past t h) <= v ->
  l * ‖vtotal Y (past t h)‖ < c + l * accrued d (past t h) + excess (l * b) / b ^ 2 * (C * v)).
Proof.
  intros Hl. pose proof (smooth_ge_1 HV) as HC.
  set (psi := excess (l * b) / b ^ 2). assert (0 <= psi) by (unfold psi; sign).
  replace (2 * exp (- c)) with (exp (- (c - ln 2))) by (rewrite <- (exp_ln 2) at 2 by lra; rewrite <- exp_plus; f_equal; ring).
  eapply likely_imp.
  - apply (chernoff P T (fun h => cosh (l * ‖vtotal Y h‖)) (fun h => l * d h + C * psi * s h)).
    + intros. sign.
    + simpl. now rewrite norm_origin, Rmult_0_r, cosh_0.
    + intros h Hh. destruct (HY h Hh) as [Bounded Drift Spread Hd]. cbn [vtotal].
      eapply below_relax; [apply (pinelis_step C _ _ _ l (d h) (psi * s h)); auto; [lra|]|].
      * eapply below_under; [now apply below_scale, Spread|]. intros z. apply excess_scaled; auto; lra.
      * apply Rmult_le_compat_l; [sign|]. eapply Rle_trans; [|apply exp_ineq1_le]. lra.
  - cbv beta. unfold accrued. intros h Hh Small t Ht Var. specialize (Small t Ht). rewrite total_plus, !total_scale in Small.
    apply (Rlt_trans _ _ _ (cosh_lower _)) in Small.
    rewrite <- (exp_ln 2) in Small at 1 by lra. unfold Rdiv in Small. rewrite <- exp_Ropp, <- exp_plus in Small.
    apply exp_lt_inv in Small. times (C * psi) Var. lra.
Qed.

Lemma pinelis_budget delta : 0 <= v -> 0 < delta < 2 -> likely P T delta (fun h => forall t, (t <= T)%nat ->
  accrued s (past t h) <= v -> ‖vtotal Y (past t h)‖ <= accrued d (past t h) + pinelis_bound b v C delta).
Proof.
  intros Hv Hd. pose proof (smooth_ge_1 HV) as HC.
  destruct (bernstein_rate b (C * v) _ b0 ltac:(sign) (log_level_pos 2 delta Hd)) as (l & Hl & Rate).
  eapply likely_imp; [eapply likely_level; [apply (pinelis_exponent l (ln (2 / delta)) Hl)|rewrite exp_level; lra]|].
  intros h _ Small t Ht Var. specialize (Small t Ht Var). apply Rmult_le_reg_l with l; [easy|].
  unfold pinelis_bound, bernstein. lra.
Qed.
End Drift.

(* Martingale differences up to time T, of norm at most b, whose conditional variances sum to at most v. *)
Record differences {Z} {V : Normed} (P : tree Z) (T : nat) (Y : list Z -> Z -> V) (b v : R) : Prop := {
  differences_centred : forall h, (length h < T)%nat -> has_mean (P h) (Y h) origin;
  differences_bounded : forall h z, (length h < T)%nat -> ‖Y h z‖ <= b;
  differences_variance : variance_budget P T (fun k z => ‖Y k z‖) v }.

Section Pinelis.
Context {Z : Type} {V : Normed} (P : tree Z).
Variables (T : nat) (Y : list Z -> Z -> V) (b v C : R).
Hypotheses (HV : smooth V 2 C) (HY : differences P T Y b v) (b0 : 0 < b).

Lemma differences_increments : exists s, (forall h, (length h < T)%nat -> increment (P h) (Y h) b 0 (s h)) /\
  forall t h, length h = T -> accrued s (past t h) <= v.
Proof.
  destruct HY as [Centred Bounded (s & Spread & Within)%budget_at_all_times]. exists s. auto using centred_increment.
Qed.

Theorem pinelis_bennett y : 0 < v -> 0 < y ->
  likely P T (bennett_tail b v C y) (fun h => forall t, (t <= T)%nat -> ‖vtotal Y (past t h)‖ < y).
Proof.
  intros Hv Hy. pose proof (smooth_ge_1 HV) as HC. unfold bennett_tail.
  set (u := b * y / (C * v)). assert (0 < u) by (unfold u; sign).
  assert (Hl : 0 < ln (1 + u) / b) by (apply Rdiv_lt_0_compat; [apply ln_pos|]; lra).
  destruct differences_increments as (s & Steps & Within).
  apply (likely_imp _ _ _ _ _ (pinelis_exponent P T Y b v C _ s HV b0 Steps _ (C * v / b ^ 2 * bennett_h u) Hl)).
  intros h Hh Small t Ht. apply Rnot_le_lt. intros Big. specialize (Small t Ht (Within t h Hh)). times (ln (1 + u) / b) Big.
  replace (ln (1 + u) / b * b) with (ln (1 + u)) in Small by (field; lra).
  unfold excess, bennett_h in Small. rewrite exp_ln, accrued_const in Small by lra.
  apply (Rlt_not_le _ _ Small). eapply Rle_trans; [|exact Big]. generalize (ln (1 + u)). intros. right. unfold u. field. lra.
Qed.

Theorem pinelis delta : 0 <= v -> 0 < delta < 2 ->
  likely P T delta (fun h => forall t, (t <= T)%nat -> ‖vtotal Y (past t h)‖ <= pinelis_bound b v C delta).
Proof.
  intros Hv Hd. destruct differences_increments as (s & Steps & Within).
  apply (likely_imp _ _ _ _ _ (pinelis_budget P T Y b v C _ s HV b0 Steps delta Hv Hd)).
  intros h Hh Small t Ht. specialize (Small t Ht (Within t h Hh)). rewrite accrued_const in Small. lra.
Qed.
End Pinelis.

(* Lemma 12, with the variances summed to T whatever the time t. *)
Theorem lemma_12 {Z} {H : Hilbert} (P : tree Z) T (Y : list Z -> Z -> H) b v delta :
  differences P T Y b v -> 0 < b -> 0 <= v -> 0 < delta < 1 / 3 ->
  likely P T (3 * delta) (fun h => forall t, (t <= T)%nat -> ‖vtotal Y (past t h)‖ <= lemma12_bound b v delta).
Proof.
  intros HY Hb Hv Hd.
  eapply likely_imp; [eapply likely_level; [apply (pinelis P T Y b v 1 (hilbert_smooth H) HY Hb (2 * delta))|]; lra|].
  intros h _ Small t Ht. eapply Rle_trans; [now apply Small|]. unfold pinelis_bound, lemma12_bound.
  replace (2 / (2 * delta)) with (1 / delta) by (field; lra).
  pose proof (log_level_pos 1 delta ltac:(lra)). pose proof (Rmax_r 1 (ln (1 / delta))). set (l := Rmax _ _) in *.
  apply Rplus_le_compat; [nra|]. assert (0 <= v * l) by sign. apply sqrt_le_of_sq; [sign|].
  rewrite Rpow_mult_distr, sqrt_sq by easy. nra.
Qed.

(* Freedman's inequality, and with it Lemma 11 with one variance budget for all times. *)
From Tailbound Require Export Probability Formulas.
From Tailbound Require Import Calculus.

Lemma bernstein_le b b' v v' x x' : 0 <= b <= b' -> 0 <= v <= v' -> 0 <= x <= x' -> bernstein b v x <= bernstein b' v' x'.
Proof.
  intros. unfold bernstein. apply Rplus_le_compat; [nra|]. apply sqrt_le_1_alt. nra.
Qed.

(* s bounds the conditional second moments of X, up to time T. *)
Definition variances {Z} (P : tree Z) (T : nat) (X : list Z -> Z -> R) (s : list Z -> R) : Prop :=
  forall h, (length h < T)%nat -> below (P h) (fun z => X h z ^ 2) (s h).

(* They sum to at most v on every path. *)
Definition variance_budget {Z} (P : tree Z) (T : nat) (X : list Z -> Z -> R) (v : R) : Prop :=
  exists s, variances P T X s /\ forall h, length h = T -> accrued s h <= v.

Lemma budget_at_all_times {Z} (P : tree Z) T X v : variance_budget P T X v ->
  exists s, variances P T X s /\ forall t h, length h = T -> accrued s (past t h) <= v.
Proof.
  intros (s & Var & Sum). exists s. split; [easy|]. intros t h Hh. eapply Rle_trans; [apply accrued_past|now apply Sum].
  intros k Hk. apply (below_floor 0 (Var k ltac:(lia))). intros. sign.
Qed.

Lemma budget_by_times {Z} (P : tree Z) T X (v : nat -> R) : variances P T X (fun h => v (next h)) -> variance_budget P T X (sum v T).
Proof. intros H. eexists. split; [exact H|]. intros h <-. apply total_le_sum. intros. lra. Qed.

(* The increments need not be centred: d bounds their conditional means. *)
Section Drift.
Context {Z : Type} (P : tree Z).
Variables (T : nat) (X : list Z -> Z -> R) (b : R) (d s : list Z -> R).

Hypothesis drift : forall h, (length h < T)%nat -> below (P h) (X h) (d h).
Hypothesis bounded : forall h z, (length h < T)%nat -> X h z <= b.
Hypotheses (spread : variances P T X s) (b0 : 0 < b).

Lemma freedman_supermartingale l x : 0 < l -> likely P T (exp (- x)) (fun h => forall t, (t <= T)%nat ->
  l * total X (past t h) < x + l * accrued d (past t h) + excess (l * b) / b ^ 2 * accrued s (past t h)).
Proof.
  intros Hl. set (psi := excess (l * b) / b ^ 2). assert (0 <= psi) by (unfold psi; sign). eapply likely_imp.
  - apply (chernoff P T (fun h => exp (l * total X h)) (fun h => l * d h + psi * s h)).
    + intros. sign.
    + simpl. now rewrite Rmult_0_r, exp_0.
    + intros h Hh. cbn [total]. set (e := exp (l * total X h)). assert (0 < e) by apply exp_pos.
      apply (below_affine2 e (e * l) (e * psi) (drift h Hh) (spread h Hh)); [sign..| |].
      * intros z. rewrite Rmult_plus_distr_l, exp_plus. fold e.
        pose proof (excess_scaled _ b l b0 ltac:(lra) (bounded h z Hh)) as E. fold psi in E. times e E. unfold excess in E. lra.
      * pose proof (exp_ineq1_le (l * d h + psi * s h)) as E. times e E. lra.
  - cbv beta. intros h Hh Small t Ht. specialize (Small t Ht). apply exp_lt_inv in Small. unfold accrued in *.
    rewrite total_plus, !total_scale in Small. lra.
Qed.

(* Freedman's own form, which speaks of the times at which the variance is still within its budget. *)
Lemma freedman_budget v x : 0 <= v -> 0 < x -> likely P T (exp (- x)) (fun h => forall t, (t <= T)%nat ->
  accrued s (past t h) <= v -> total X (past t h) <= accrued d (past t h) + bernstein b v x).
Proof.
  intros Hv Hx. destruct (bernstein_rate b v x b0 Hv Hx) as (l & Hl & Rate).
  apply (likely_imp _ _ _ _ _ (freedman_supermartingale l x Hl)). intros h Hh Small t Ht Var. specialize (Small t Ht).
  times (excess (l * b) / b ^ 2) Var. apply Rmult_le_reg_l with l; [easy|]. unfold bernstein. lra.
Qed.

(* A bound that is linear in the variance, which may then be random and unbounded. *)
Lemma freedman_linear theta x : 0 < theta -> likely P T (exp (- x)) (fun h => forall t, (t <= T)%nat ->
  total X (past t h) <= accrued d (past t h) + theta * accrued s (past t h) + (b / 3 + 1 / (2 * theta)) * x).
Proof.
  intros Ht. set (l := 6 * theta / (2 * theta * b + 3)). assert (Hl : 0 < l) by (unfold l; sign). assert (0 < theta * b) by sign.
  assert (Rate : excess (l * b) / b ^ 2 <= l * theta).
  { apply div_le; [sign|]. apply Rmult_le_reg_l with (3 - l * b).
    - replace (3 - l * b) with (9 / (2 * theta * b + 3)) by (unfold l; field; lra). sign.
    - eapply Rle_trans; [apply excess_upper; sign|]. right. unfold l. field. lra. }
  apply (likely_imp _ _ _ _ _ (freedman_supermartingale l x Hl)). intros h Hh Small t Hle. specialize (Small t Hle).
  assert (0 <= accrued s (past t h)).
  { rewrite <- (Rmult_0_r (INR (length (past t h)))), <- accrued_const. apply total_le. intros k _ Hk.
    rewrite past_length in Hk by lia. apply (below_floor 0 (spread k ltac:(lia))). intros. sign. }
  times (accrued s (past t h)) Rate. replace (b / 3 + _) with (/ l) by (unfold l; field; lra).
  apply Rmult_le_reg_l with l; [easy|]. rewrite Rmult_plus_distr_l, <- (Rmult_assoc l (/ l)), Rinv_r; lra.
Qed.
End Drift.

(* A sum of terms in [0,b] rarely exceeds the sum of its conditional means by much. *)
Lemma nonnegative_sum {Z} (P : tree Z) T (U : list Z -> Z -> R) (mu : nat -> R) b theta l : 0 < b -> 0 < theta ->
  (forall t, 0 <= mu t) -> (forall h z, (length h < T)%nat -> 0 <= U h z <= b) ->
  (forall h, (length h < T)%nat -> below (P h) (U h) (mu (next h))) ->
  likely P T (exp (- l)) (fun h => forall t, (t <= T)%nat ->
    total U (past t h) <= (1 + theta) * sum mu T + (1 / 3 + 1 / (2 * theta)) * b * l).
Proof.
  intros Hb Ht Hmu Range Means. eapply likely_imp.
  - apply (freedman_linear P T U b _ (fun h => b * mu (next h)) Means) with (theta := theta / b); [now apply Range| |sign..].
    intros h Hh. apply (below_affine 0 b (Means h Hh)); [lra| |lra]. intros z. specialize (Range h z Hh). nra.
  - cbv beta. intros h <- Small t Hle. eapply Rle_trans; [now apply Small|].
    pose proof (accrued_le_sum mu t h Hmu) as Sum. times (1 + theta) Sum. unfold accrued in *. rewrite total_scale.
    eapply Rle_trans; [|apply Rplus_le_compat_r, Sum]. right. field. lra.
Qed.

Section Freedman.
Context {Z : Type} (P : tree Z).
Variables (T : nat) (X : list Z -> Z -> R) (b v : R).

Hypothesis centred : forall h, (length h < T)%nat -> below (P h) (X h) 0.
Hypothesis bounded : forall h z, (length h < T)%nat -> X h z <= b.
Hypotheses (variance : variance_budget P T X v) (b0 : 0 < b) (v0 : 0 <= v).

Lemma freedman_exponent x : 0 < x ->
  likely P T (exp (- x)) (fun h => forall t, (t <= T)%nat -> total X (past t h) <= bernstein b v x).
Proof.
  intros Hx. destruct (budget_at_all_times _ _ _ _ variance) as (s & Spread & Within).
  apply (likely_imp _ _ _ _ _ (freedman_budget P T X b _ s centred bounded Spread b0 v x v0 Hx)).
  intros h Hh Small t Ht. specialize (Small t Ht (Within t h Hh)). rewrite accrued_const in Small. lra.
Qed.

Theorem freedman delta : 0 < delta < 1 ->
  likely P T delta (fun h => forall t, (t <= T)%nat -> total X (past t h) <= freedman_bound b v delta).
Proof.
  intros Hd. eapply likely_level; [now apply freedman_exponent, log_level_pos|]. rewrite exp_level; lra.
Qed.

(* The paper's constants. Its variance sum stops at t, which Refutations.v shows to be wrong. *)
Theorem lemma_11 delta : 0 < delta < 1 ->
  likely P T delta (fun h => forall t, (t <= T)%nat -> total X (past t h) <= lemma11_bound b v delta).
Proof.
  intros Hd. eapply likely_imp; [now apply freedman|]. intros h _ H t Ht. specialize (H t Ht).
  pose proof (log_level_pos 1 delta Hd). unfold freedman_bound, bernstein, lemma11_bound in *. nra.
Qed.
End Freedman.

(* What Lemmas 11 and 12 can say about all times at once when the variance sum is allowed to move: give
   each doubling of the variance its own share of delta. *)
From Tailbound Require Export Pinelis.
From Tailbound Require Import Calculus.

Section Uniform.
Context {Z : Type} (P : tree Z).
Variables (T : nat) (b delta : R).
Hypotheses (b0 : 0 < b) (Hd : 0 < delta < 1).

Lemma doubling (size spent : list Z -> R) c C : 1 <= c -> 1 <= C ->
  (forall h, (length h <= T)%nat -> size h <= INR (length h) * b) ->
  (forall v d, 0 <= v -> 0 < d < 1 -> likely P T d
    (fun h => forall t, (t <= T)%nat -> spent (past t h) <= v -> size (past t h) <= bernstein b (C * v) (ln (c / d)))) ->
  likely P T delta (fun h => forall t j, (t <= T)%nat -> spent (past t h) <= 2 ^ j * b ^ 2 ->
    size (past t h) <= bernstein b (C * (Rpower 2 (INR j) * b ^ 2)) (ln (c / (delta / ((INR j + 1) * (INR j + 2)))))).
Proof.
  intros Hc HC Sure Budget. set (d j := delta / ((INR j + 1) * (INR j + 2))).
  assert (Share : forall j, 0 < d j <= 1 / 2) by (intros j; pose proof (pos_INR j); split; [unfold d; sign|apply div_le; nra]).
  eapply likely_imp; [eapply likely_level; [apply (likely_union P T (T * T) (fun j => d (pred j)))|]|].
  - intros j _. specialize (Share (pred j)). apply (Budget (2 ^ pred j * b ^ 2)); sign.
  - eapply Rle_trans; [|apply (shares_sum delta (T * T)); lra]. apply sum_le. intros [|t] Ht; [lia|].
    pose proof (pos_INR t). rewrite S_INR. unfold d. cbn [pred]. right. field. lra.
  - cbv beta. intros h Hh Small t j Ht Var. rewrite Rpower_pow by lra. fold (d j).
    destruct (le_lt_dec (T * T) j) as [Large|]; [|apply (Small (S j)); auto; lia].
    (* From here on the boundary is beyond the reach of T bounded steps, so the union is finite. *)
    eapply Rle_trans; [apply Sure|]; rewrite past_length by lia; [easy|]. specialize (Share j).
    assert (Log : 2 / 3 <= ln (c / d j)) by (eapply Rle_trans; [apply ln_2_lower|apply ln_le; [|apply le_div]; lra]).
    assert (Far : INR t ^ 2 <= 2 ^ j).
    { rewrite <- pow_INR. change 2 with (INR 2). rewrite <- pow_INR. apply le_INR. pose proof (Nat.pow_gt_lin_r 2 j). simpl. nia. }
    unfold bernstein. rewrite <- (Rplus_0_l (INR t * b)). apply Rplus_le_compat; [sign|].
    rewrite <- (sqrt_pow2 (INR t * b)) by sign. apply sqrt_le_1_alt. times (b ^ 2) Far.
    assert (Factor : 1 <= 2 * C * ln (c / d j)) by nra. times (2 ^ j * b ^ 2) Factor. lra.
Qed.

Theorem uniform_freedman (X : list Z -> Z -> R) s : variances P T X s ->
  (forall h, (length h < T)%nat -> below (P h) (X h) 0) -> (forall h z, (length h < T)%nat -> X h z <= b) ->
  likely P T delta (fun h => forall t j, (t <= T)%nat -> accrued s (past t h) <= 2 ^ j * b ^ 2 ->
    total X (past t h) <= uniform_freedman_bound b (INR j) delta).
Proof.
  intros Spread Centred Bounded. eapply likely_imp; [apply (doubling (total X) (accrued s) 1 1); try lra|].
  - intros h Hh. rewrite <- sum_const. apply total_le_sum. intros. apply Bounded. lia.
  - intros v d Hv Level. pose proof (freedman_budget P T X b _ s Centred Bounded Spread b0 v _ Hv (log_level_pos 1 d Level)) as F.
    eapply likely_imp; [apply (likely_level _ _ _ _ _ F); rewrite exp_level; lra|].
    intros h _ Small t Ht Var. specialize (Small t Ht Var). rewrite accrued_const in Small. rewrite Rmult_1_l. lra.
  - intros h _ Small t j Ht Var. specialize (Small t j Ht Var). now rewrite Rmult_1_l in Small.
Qed.

Theorem uniform_pinelis {V : Normed} (Y : list Z -> Z -> V) s C : smooth V 2 C -> variances P T (fun k z => ‖Y k z‖) s ->
  (forall h, (length h < T)%nat -> has_mean (P h) (Y h) origin) -> (forall h z, (length h < T)%nat -> ‖Y h z‖ <= b) ->
  likely P T delta (fun h => forall t j, (t <= T)%nat -> accrued s (past t h) <= 2 ^ j * b ^ 2 ->
    ‖vtotal Y (past t h)‖ <= uniform_pinelis_bound b (INR j) C delta).
Proof.
  intros HV Spread Centred Bounded. apply (doubling (fun h => ‖vtotal Y h‖) _ 2 C); [lra|apply (smooth_ge_1 HV)| |].
  - intros h Hh. eapply Rle_trans; [apply vtotal_norm|]. rewrite <- sum_const. apply total_le_sum. intros. apply Bounded. lia.
  - intros v d Hv Level.
    eapply likely_imp; [apply (pinelis_budget P T Y b v C (fun _ => 0) s HV b0); auto using centred_increment; lra|].
    intros h _ Small t Ht Var. specialize (Small t Ht Var). rewrite accrued_const in Small. unfold pinelis_bound in Small. lra.
Qed.

End Uniform.

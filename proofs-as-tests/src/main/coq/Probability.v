(* Random processes, what it means for an event to be likely, and Ville's inequality. *)
From Coq Require Import Classical ClassicalDedekindReals.
From Tailbound Require Export Laws Histories.

(* Each history has a law for the next outcome, so [below (P h)] bounds a mean given the past h. *)
Definition tree (Z : Type) := list Z -> law Z.

(* Events are arbitrary propositions. The standard reals already assume that negations can be decided. *)
Definition decide (A : Prop) : {A} + {~ A}.
Proof. destruct (sig_not_dec A); [left; now apply NNPP|now right]. Qed.

Definition indicator (A : Prop) : R := if decide A then 1 else 0.

Ltac indicators := unfold indicator; repeat destruct (decide _); try lra; try tauto.

Section Probability.
Context {Z : Type} (P : tree Z).
Implicit Types (h : list Z) (A B : list Z -> Prop).

Definition supermartingale (T : nat) (M : list Z -> R) : Prop :=
  forall h, (length h < T)%nat -> below (P h) (fun z => M (z :: h)) (M h).

(* The tower rule as a definition: a supermartingale starts at c or lower, and ends at f or higher. *)
Definition hedged (T : nat) (f : list Z -> R) (c : R) : Prop :=
  exists M, supermartingale T M /\ M [] <= c /\ forall h, length h = T -> f h <= M h.

(* It bounds the true expectation: take for q h the conditional mean of f given h. *)
Lemma hedged_sound T f c (q : list Z -> R) : hedged T f c ->
  (forall h, length h = T -> q h <= f h) ->
  (forall h d, (length h < T)%nat -> below (P h) (fun z => q (z :: h)) d -> q h <= d) -> q [] <= c.
Proof.
  intros (M & Super & Start & End) Last Step.
  enough (H : forall n h, (n + length h = T)%nat -> q h <= M h) by (specialize (H T [] (Nat.add_0_r T)); lra).
  induction n as [|n IH]; intros h Hh; [eapply Rle_trans; [apply Last|apply End]; easy|].
  apply Step; [lia|]. apply (below_le (Super h ltac:(lia))); [|lra]. intros z. apply IH. simpl. lia.
Qed.

(* The first T outcomes have a law in the same sense, so every lemma on laws serves for expectations too. *)
Definition paths (T : nat) : law (list Z).
Proof.
  refine {| below := hedged T |}.
  - intros c. exists (fun _ => c). repeat split; try (intros; lra). intros h _. apply below_const.
  - intros f g c d (M & Super & Start & End) H Hc. exists M. repeat split; [easy|lra|].
    intros h Hh. eapply Rle_trans; auto.
  - intros f g c d (M & SM & M0 & MT) (N & SN & N0 & NT). exists (fun h => M h + N h). repeat split; [|lra|].
    + intros h Hh. exact (below_plus (SM h Hh) (SN h Hh)).
    + intros. apply Rplus_le_compat; auto.
  - intros a f c Ha (M & Super & Start & End). exists (fun h => a * M h). repeat split; [|nra|].
    + intros h Hh. exact (below_scale a Ha (Super h Hh)).
    + intros. apply Rmult_le_compat_l; auto.
  - intros c d H. apply (hedged_sound T _ _ (fun _ => c) H); [intros; lra|]. intros h e _. apply below_proper.
Defined.

(* "With probability at least 1 - delta, the first T outcomes satisfy A." *)
Definition likely (T : nat) (delta : R) A : Prop := below (paths T) (fun h => indicator (~ A h)) delta.

(* "The mean of f over the first T outcomes is at most c." *)
Definition expected (T : nat) (f : list Z -> R) (c : R) : Prop := forall e, 0 < e -> below (paths T) f (c + e).

Lemma paths_le T f g c : below (paths T) g c -> (forall h, length h = T -> f h <= g h) -> below (paths T) f c.
Proof. intros (M & Super & Start & End) H. exists M. repeat split; auto. intros h Hh. eapply Rle_trans; auto. Qed.

(* The tower rule. *)
Lemma paths_step T f g c : (forall h, length h = T -> below (P h) (fun z => f (z :: h)) (g h)) ->
  below (paths T) g c -> below (paths (S T)) f c.
Proof.
  intros Step (M & Super & Start & End). exists (fun h => if le_lt_dec (length h) T then M h else f h). repeat split; [|easy|].
  - intros h Hh. cbn [length]. destruct (le_lt_dec (length h) T), (le_lt_dec (S (length h)) T); try lia; [now apply Super|].
    apply (below_relax _ (Step h ltac:(lia))), End. lia.
  - intros h Hh. destruct (le_lt_dec _ _); [lia|lra].
Qed.

Lemma paths_past t T f c : (t <= T)%nat -> below (paths t) f c -> below (paths T) (fun h => f (past t h)) c.
Proof.
  intros Ht H. induction Ht as [|T Ht IH]; [apply (paths_le _ _ _ _ H); intros; rewrite past_all by lia; lra|].
  eapply paths_step; [|exact IH]. intros h Hh. apply below_sure. intros. rewrite past_cons by lia. lra.
Qed.

Lemma paths_total X f T : (forall h, below (P h) (X h) (f (next h))) -> below (paths T) (total X) (sum f T).
Proof.
  intros H. induction T as [|T IH]; [apply (paths_le _ _ _ _ (below_const _ 0)); intros [|] ?; simpl; [lra|easy]|].
  eapply paths_step; [|exact (below_plus IH (below_const _ (f (S T))))]. intros h <-. exact (below_plus (below_const _ _) (H h)).
Qed.

Lemma likely_imp T d A B : likely T d A -> (forall h, length h = T -> A h -> B h) -> likely T d B.
Proof. intros HA H. apply (paths_le _ _ _ _ HA). intros h Hh. specialize (H h Hh). indicators. Qed.

Lemma likely_level T d e A : likely T d A -> d <= e -> likely T e A.
Proof. intros H. apply (below_le H). intros. lra. Qed.

Lemma likely_and T d e A B : likely T d A -> likely T e B -> likely T (d + e) (fun h => A h /\ B h).
Proof. intros HA HB. apply (below_le (below_plus HA HB)); [intros; indicators|lra]. Qed.

Lemma likely_union T n (d : nat -> R) (A : nat -> list Z -> Prop) :
  (forall t, (1 <= t <= n)%nat -> likely T (d t) (A t)) ->
  likely T (sum d n) (fun h => forall t, (1 <= t <= n)%nat -> A t h).
Proof.
  induction n; intros H; cbn [sum].
  - apply below_sure. intros h. unfold indicator. destruct (decide _) as [[]|]; [lia|lra].
  - eapply likely_imp; [apply likely_and; [apply IHn; intros|]; apply H; lia|].
    intros h _ [Old New] t Ht. destruct (Nat.eq_dec t (S n)) as [->|]; [easy|apply Old; lia].
Qed.

Lemma likely_past t T d A : (t <= T)%nat -> likely t d A -> likely T d (fun h => A (past t h)).
Proof. apply (paths_past t T (fun h => indicator (~ A h))). Qed.

(* No law makes [likely] empty of content. *)
Lemma likely_possible T d A : d < 1 -> likely T d A -> exists h, length h = T /\ A h.
Proof.
  intros Hd H. apply NNPP. intros No. apply (likely_imp _ _ _ (fun _ => False)) in H; [|eauto].
  apply (below_floor 1) in H; [lra|intros; indicators].
Qed.

Theorem ville T M c : (forall h, 0 <= M h) -> supermartingale T M -> 0 < c ->
  likely T (M [] / c) (fun h => forall t, (t <= T)%nat -> M (past t h) < c).
Proof.
  intros Pos Super Hc. set (hit := ever (fun h => c <= M h)).
  assert (One : forall h, c <= M h -> 1 <= M h / c) by (intros; apply le_div; lra).
  exists (fun h => if decide (hit h) then 1 else M h / c). repeat split.
  - intros h Hh. destruct (decide (hit h)) as [Y|N].
    + apply below_sure. intros z. destruct (decide _) as [|N]; [lra|]. destruct N. now right.
    + apply (below_affine 0 (/ c) (Super h Hh)); [sign| |lra].
      intros z. destruct (decide _) as [[H%One|]|]; [lra|easy|lra].
  - destruct (decide _) as [[H%One|[]]|]; lra.
  - intros h <-. specialize (Pos h). unfold indicator.
    destruct (decide (hit h)) as [|N], (decide (~ _)) as [Bad|]; try sign.
    destruct Bad. intros t Ht. apply Rnot_le_lt. intros Big. apply N, ever_past. eauto.
Qed.

(* Ville's inequality for a process whose conditional mean grows by a factor exp (v h) at most. *)
Lemma chernoff T (M v : list Z -> R) c : (forall h, 0 <= M h) -> M [] = 1 ->
  (forall h, (length h < T)%nat -> below (P h) (fun z => M (z :: h)) (M h * exp (v h))) ->
  likely T (exp (- c)) (fun h => forall t, (t <= T)%nat -> M (past t h) < exp (c + accrued v (past t h))).
Proof.
  intros Pos Start Step. set (N h := exp (- accrued v h) * M h).
  eapply likely_imp; [eapply likely_level; [apply (ville T N (exp c))|]|].
  - intros h. specialize (Pos h). unfold N. sign.
  - intros h Hh. unfold N. change (accrued v (_ :: h)) with (accrued v h + v h).
    apply (below_affine 0 (exp (- (accrued v h + v h))) (Step h Hh)); [sign|intros; lra|].
    rewrite !exp_Ropp, exp_plus. right. field. sign.
  - sign.
  - unfold N, accrued. simpl. rewrite Start, Ropp_0, exp_0, exp_Ropp. lra.
  - intros h _ H t Ht. apply Rnot_le_lt. intros Big. apply (Rlt_not_le _ _ (H t Ht)).
    unfold N. eapply Rle_trans; [|apply Rmult_le_compat_l; [sign|exact Big]]. rewrite <- exp_plus. apply exp_le. lra.
Qed.
End Probability.

(* Probability on finite trees, and Ville's inequality.

   A history is a list of outcomes, the latest first. A tree gives each history a finitely supported law
   for the next outcome, so that law may depend on the whole past. A process is a function of the
   history, which makes it adapted by construction, and [mean (P h)] is expectation given the past h. *)
From Coq Require Export List.
From Coq Require Import Classical ClassicalDedekindReals.
From Tailbound Require Export Spaces.
Export ListNotations.

Section Laws.
Context {Z : Type}.

Fixpoint weighted (l : list (R * Z)) (f : Z -> R) : R :=
  match l with [] => 0 | (p, z) :: k => p * f z + weighted k f end.

Fixpoint vweighted {V : Normed} (l : list (R * Z)) (f : Z -> V) : V :=
  match l with [] => origin | (p, z) :: k => p ⊙ f z ⊕ vweighted k f end.

Record law := {
  atoms : list (R * Z);
  atoms_nonneg : Forall (fun a => 0 <= fst a) atoms;
  atoms_total : weighted atoms (fun _ => 1) = 1 }.

Definition mean (m : law) := weighted (atoms m).
Definition vmean {V : Normed} (m : law) := @vweighted V (atoms m).

Variable m : law.

Lemma mean_le f g : (forall z, f z <= g z) -> mean m f <= mean m g.
Proof.
  intros H. unfold mean. induction (atoms_nonneg m) as [|[p z] l Hp]; simpl in *; [lra|].
  specialize (H z). nra.
Qed.

Lemma mean_ext f g : (forall z, f z = g z) -> mean m f = mean m g.
Proof. intros H. apply Rle_antisym; apply mean_le; intros; rewrite H; lra. Qed.

Lemma mean_plus f g : mean m (fun z => f z + g z) = mean m f + mean m g.
Proof. unfold mean. induction (atoms m) as [|[p z]]; simpl; nra. Qed.

Lemma mean_scale c f : mean m (fun z => c * f z) = c * mean m f.
Proof. unfold mean. induction (atoms m) as [|[p z] l IH]; simpl; [|rewrite IH]; ring. Qed.

Lemma mean_const c : mean m (fun _ => c) = c.
Proof.
  rewrite (mean_ext _ (fun _ => c * 1)), mean_scale by (intros; ring). unfold mean. rewrite atoms_total. ring.
Qed.

Lemma mean_nonneg f : (forall z, 0 <= f z) -> 0 <= mean m f.
Proof. intros H. rewrite <- (mean_const 0). now apply mean_le. Qed.

(* Averaging a pointwise affine bound: the shape of nearly every step below. *)
Lemma mean_affine f a b g : (forall z, f z <= a + b * g z) -> mean m f <= a + b * mean m g.
Proof. intros H. apply mean_le in H. now rewrite mean_plus, mean_const, mean_scale in H. Qed.

Lemma mean_affine2 f a b g c k : (forall z, f z <= a + b * g z + c * k z) ->
  mean m f <= a + b * mean m g + c * mean m k.
Proof. intros H. apply mean_le in H. now rewrite !mean_plus, mean_const, !mean_scale in H. Qed.

Lemma mean_pw f p : 1 <= p -> pw (mean m f) p <= mean m (fun z => pw (f z) p).
Proof.
  intros Hp. set (a := mean m f). destruct (Rle_dec a 0); [rewrite pw_zero by easy; apply mean_nonneg; intros; sign|].
  pose proof (mean_le _ _ (fun z => pw_tangent (f z) a p Hp ltac:(lra))) as H. unfold Rminus at 2 in H.
  rewrite mean_plus, mean_scale, mean_plus, !mean_const in H. fold a in H. change (mean m (fun z => f z)) with a in H. lra.
Qed.

Context {V : Normed}.
Implicit Types f g : Z -> V.

Lemma vmean_linear (D : V -> R) f : linear D -> mean m (fun z => D (f z)) = D (vmean m f).
Proof.
  intros H. unfold mean, vmean. induction (atoms m) as [|[p z] l IH]; simpl; [now rewrite linear_origin|].
  now rewrite (proj1 H), (proj2 H), IH.
Qed.

Lemma vmean_norm f : ‖vmean m f‖ <= mean m (fun z => ‖f z‖).
Proof.
  unfold mean, vmean. induction (atoms_nonneg m) as [|[p z] l Hp]; simpl in *; [rewrite norm_origin; lra|].
  eapply Rle_trans; [apply norm_add|]. rewrite norm_scale_pos; lra.
Qed.

Lemma vmean_bounded f b : (forall z, ‖f z‖ <= b) -> ‖vmean m f‖ <= b.
Proof. intros H. apply mean_le in H. rewrite mean_const in H. pose proof (vmean_norm f). lra. Qed.

Lemma vmean_sub f g : vmean m (fun z => f z ⊖ g z) = vmean m f ⊖ vmean m g.
Proof. unfold vmean. induction (atoms m) as [|[p z] l IH]; simpl; [|rewrite IH]; vector. Qed.

Lemma vmean_scale c f : vmean m (fun z => c ⊙ f z) = c ⊙ vmean m f.
Proof. unfold vmean. induction (atoms m) as [|[p z] l IH]; simpl; [|rewrite IH]; vector. Qed.

Lemma vmean_const (x : V) : vmean m (fun _ => x) = x.
Proof.
  transitivity (weighted (atoms m) (fun _ => 1) ⊙ x); [|rewrite atoms_total; vector].
  unfold vmean. induction (atoms m) as [|[p z] l IH]; simpl; [|rewrite IH]; vector.
Qed.

(* Jensen: a moment bound also bounds the mean. *)
Lemma moment_bounds_mean f p G : 1 <= p -> 0 < G ->
  mean m (fun z => pw (‖f z‖) p) <= Rpower G p -> mean m (fun z => ‖f z‖) <= G.
Proof.
  intros Hp HG H. apply (le_of_pw _ _ p); [lra|apply mean_nonneg; intros; sign|lra|].
  rewrite (pw_pos G) by easy. eapply Rle_trans; [now apply mean_pw|easy].
Qed.
End Laws.
Arguments law : clear implicits.

Definition tree (Z : Type) := list Z -> law Z.

(* Events are arbitrary propositions. The standard reals already assume that negations can be decided. *)
Definition decide (A : Prop) : {A} + {~ A}.
Proof. destruct (sig_not_dec A); [left; now apply NNPP|now right]. Qed.

Definition indicator (A : Prop) : R := if decide A then 1 else 0.

Section Histories.
Context {Z : Type}.
Implicit Types h : list Z.

(* The first t outcomes of h. *)
Definition past (t : nat) h : list Z := skipn (length h - t) h.

Lemma past_all t h : (length h <= t)%nat -> past t h = h.
Proof. intros. unfold past. now replace (length h - t)%nat with O by lia. Qed.

Lemma past_cons t z h : (t <= length h)%nat -> past t (z :: h) = past t h.
Proof. intros. unfold past. cbn [length]. now replace (S (length h) - t)%nat with (S (length h - t)) by lia. Qed.

Lemma past_length t h : (t <= length h)%nat -> length (past t h) = t.
Proof. intros. unfold past. rewrite skipn_length. lia. Qed.

Lemma past_0 h : past 0 h = [].
Proof. apply length_zero_iff_nil, past_length. lia. Qed.

Lemma past_step t h : (t < length h)%nat -> exists z, past (S t) h = z :: past t h.
Proof.
  induction h as [|z h IH]; cbn [length]; intros H; [lia|]. rewrite (past_cons t) by lia.
  destruct (Nat.eq_dec t (length h)); [exists z; now rewrite !past_all by (simpl; lia)|].
  rewrite past_cons by lia. apply IH. lia.
Qed.

(* [X h z] is the increment when outcome z follows the history h. *)
Fixpoint total (X : list Z -> Z -> R) h : R :=
  match h with [] => 0 | z :: k => total X k + X k z end.

Fixpoint vtotal {V : Normed} (X : list Z -> Z -> V) h : V :=
  match h with [] => origin | z :: k => vtotal X k ⊕ X k z end.

(* The time of the step that follows h. *)
Definition next h : nat := S (length h).

Lemma total_le X Y h : (forall k z, (length k < length h)%nat -> X k z <= Y k z) -> total X h <= total Y h.
Proof.
  induction h; simpl; intros H; [lra|]. apply Rplus_le_compat; [apply IHh; intros|]; apply H; lia.
Qed.

Lemma total_scale c X h : total (fun k z => c * X k z) h = c * total X h.
Proof. induction h; simpl; [|rewrite IHh]; ring. Qed.

Lemma total_plus X Y h : total (fun k z => X k z + Y k z) h = total X h + total Y h.
Proof. induction h; simpl; lra. Qed.

Lemma total_le_sum X f h : (forall k z, (length k < length h)%nat -> X k z <= f (next k)) -> total X h <= sum f (length h).
Proof.
  induction h; simpl; intros H; [lra|]. apply Rplus_le_compat; [apply IHh; intros|]; apply H; lia.
Qed.

Lemma total_past X t h : (forall k z, 0 <= X k z) -> total X (past t h) <= total X h.
Proof.
  intros H. induction h as [|z h IH]; [simpl; lra|]. destruct (le_lt_dec t (length h)).
  - rewrite past_cons by easy. specialize (H h z). simpl. lra.
  - rewrite past_all by (simpl; lia). lra.
Qed.

Lemma total_nonneg X h : (forall k z, 0 <= X k z) -> 0 <= total X h.
Proof. intros H. apply (total_past X 0 h) in H. now rewrite past_0 in H. Qed.

Lemma vtotal_norm {V : Normed} (X : list Z -> Z -> V) h : ‖vtotal X h‖ <= total (fun k z => ‖X k z‖) h.
Proof. induction h; simpl; [rewrite norm_origin; lra|]. eapply Rle_trans; [apply norm_add|lra]. Qed.

(* A holds at some time up to the end of h. *)
Fixpoint ever (A : list Z -> Prop) h : Prop :=
  A h \/ match h with [] => False | _ :: k => ever A k end.

Lemma ever_past A h : ever A h <-> exists t, (t <= length h)%nat /\ A (past t h).
Proof.
  induction h as [|z h IH]; simpl ever.
  - split; [intros [H|[]]; now exists O|intros (t & _ & H); now left].
  - rewrite IH. split.
    + intros [H|(t & Ht & H)]; [exists (S (length h)); now rewrite past_all|].
      exists t. rewrite past_cons by easy. simpl. auto.
    + intros (t & Ht & H). destruct (le_lt_dec t (length h)).
      * right. exists t. now rewrite past_cons in H.
      * left. now rewrite past_all in H.
Qed.
End Histories.

Section Probability.
Context {Z : Type} (P : tree Z).
Implicit Types (h : list Z) (A B : list Z -> Prop).

(* Expectation over the histories of length T, by the tower rule. *)
Fixpoint expect (T : nat) (f : list Z -> R) : R :=
  match T with O => f [] | S n => expect n (fun h => mean (P h) (fun z => f (z :: h))) end.

Definition probability (T : nat) A : R := expect T (fun h => indicator (A h)).

(* "With probability at least 1 - delta, the first T outcomes satisfy A." *)
Definition likely (T : nat) (delta : R) A : Prop := 1 - delta <= probability T A.

Lemma expect_le T : forall f g, (forall h, length h = T -> f h <= g h) -> expect T f <= expect T g.
Proof.
  induction T; intros f g H; simpl; [now apply H|].
  apply IHT. intros h Hh. apply mean_le. intros. apply H. simpl. lia.
Qed.

Lemma expect_ext T f g : (forall h, length h = T -> f h = g h) -> expect T f = expect T g.
Proof. intros H. apply Rle_antisym; apply expect_le; intros; rewrite H by easy; lra. Qed.

Lemma expect_const T c : expect T (fun _ => c) = c.
Proof. induction T; simpl; [easy|]. rewrite <- IHT at 1. apply expect_ext. intros. apply mean_const. Qed.

Lemma expect_plus T : forall f g, expect T (fun h => f h + g h) = expect T f + expect T g.
Proof. induction T; intros; simpl; [easy|]. rewrite <- IHT. apply expect_ext. intros. apply mean_plus. Qed.

Lemma expect_scale T c : forall f, expect T (fun h => c * f h) = c * expect T f.
Proof. induction T; intros; simpl; [easy|]. rewrite <- IHT. apply expect_ext. intros. apply mean_scale. Qed.

Lemma expect_past t T f : (t <= T)%nat -> expect T (fun h => f (past t h)) = expect t f.
Proof.
  induction 1 as [|T Ht IH]; [apply expect_ext; intros; now rewrite past_all by lia|].
  rewrite <- IH. simpl. apply expect_ext. intros h Hh. rewrite <- (mean_const (P h) (f (past t h))).
  apply mean_ext. intros. now rewrite past_cons by lia.
Qed.

Lemma probability_le T A B : (forall h, length h = T -> A h -> B h) -> probability T A <= probability T B.
Proof.
  intros H. apply expect_le. intros h Hh. specialize (H h Hh). unfold indicator.
  destruct (decide (A h)), (decide (B h)); try lra; tauto.
Qed.

Lemma probability_not T A : probability T (fun h => ~ A h) = 1 - probability T A.
Proof.
  enough (probability T (fun h => ~ A h) + probability T A = 1) by lra.
  unfold probability. rewrite <- expect_plus, <- (expect_const T 1). apply expect_ext. intros h _.
  unfold indicator. destruct (decide (~ A h)), (decide (A h)); try lra; tauto.
Qed.

Lemma likely_imp T d A B : likely T d A -> (forall h, length h = T -> A h -> B h) -> likely T d B.
Proof. intros H I. apply probability_le in I. unfold likely in *. lra. Qed.

Lemma likely_level T d e A : likely T d A -> d <= e -> likely T e A.
Proof. unfold likely. lra. Qed.

Lemma likely_sure T d A : 0 <= d -> (forall h, length h = T -> A h) -> likely T d A.
Proof.
  intros Hd H. unfold likely, probability. rewrite (expect_ext T _ (fun _ => 1)), expect_const; [lra|].
  intros h Hh. unfold indicator. destruct (decide (A h)) as [|N]; [easy|]. now destruct N; apply H.
Qed.

Lemma likely_and T d e A B : likely T d A -> likely T e B -> likely T (d + e) (fun h => A h /\ B h).
Proof.
  unfold likely. enough (probability T A + probability T B <= probability T (fun h => A h /\ B h) + 1) by lra.
  rewrite <- (expect_const T 1). unfold probability. rewrite <- !expect_plus. apply expect_le. intros h _.
  unfold indicator. destruct (decide (A h)), (decide (B h)), (decide (A h /\ B h)); try lra; tauto.
Qed.

Lemma likely_union T n (d : nat -> R) (A : nat -> list Z -> Prop) :
  (forall t, (1 <= t <= n)%nat -> likely T (d t) (A t)) ->
  likely T (sum d n) (fun h => forall t, (1 <= t <= n)%nat -> A t h).
Proof.
  induction n; intros H; simpl; [apply likely_sure; [lra|lia]|].
  eapply likely_imp; [apply likely_and; [apply IHn; intros|]; apply H; lia|].
  intros h _ [Old New] t Ht. destruct (Nat.eq_dec t (S n)) as [->|]; [easy|apply Old; lia].
Qed.

Lemma likely_past t T d A : (t <= T)%nat -> likely t d A -> likely T d (fun h => A (past t h)).
Proof. intros H. unfold likely, probability. now rewrite (expect_past t T (fun h => indicator (A h))). Qed.

Definition supermartingale (T : nat) (M : list Z -> R) : Prop :=
  forall h, (length h < T)%nat -> mean (P h) (fun z => M (z :: h)) <= M h.

Lemma expect_supermartingale T M : supermartingale T M -> expect T M <= M [].
Proof.
  induction T; intros H; simpl; [lra|].
  eapply Rle_trans; [apply expect_le|apply IHT; intros h Hh]; intros; apply H; lia.
Qed.

Theorem ville T M c : (forall h, 0 <= M h) -> supermartingale T M -> 0 < c ->
  probability T (fun h => exists t, (t <= T)%nat /\ c <= M (past t h)) <= M [] / c.
Proof.
  intros Pos Super Hc. set (hit := ever (fun h => c <= M h)).
  set (stopped h := if decide (hit h) then c else M h).
  apply le_div; [easy|]. rewrite Rmult_comm. unfold probability. rewrite <- expect_scale.
  apply Rle_trans with (expect T stopped); [|apply Rle_trans with (stopped [])].
  - apply expect_le. intros h <-. unfold stopped, indicator. specialize (Pos h).
    destruct (decide (hit h)) as [|N], (decide (exists _, _)) as [E|]; try lra. now destruct N; apply ever_past.
  - apply expect_supermartingale. intros h Hh. unfold stopped. destruct (decide (hit h)) as [Y|N].
    + rewrite <- (mean_const (P h) c) at 1. apply mean_le. intros z.
      destruct (decide _) as [|N]; [lra|]. destruct N. now right.
    + eapply Rle_trans; [apply mean_le|now apply Super]. intros z. now destruct (decide _) as [[|]|]; try lra.
  - unfold stopped. destruct (decide _) as [[|[]]|]; lra.
Qed.

(* Ville's inequality for a process whose conditional mean grows by a factor exp (v h) at most. *)
Lemma chernoff T (M v : list Z -> R) c : (forall h, 0 <= M h) -> M [] = 1 ->
  (forall h, (length h < T)%nat -> mean (P h) (fun z => M (z :: h)) <= M h * exp (v h)) ->
  likely T (exp (- c)) (fun h => forall t, (t <= T)%nat -> M (past t h) < exp (c + total (fun k _ => v k) (past t h))).
Proof.
  intros Pos Start Step. set (N h := exp (- total (fun k _ => v k) h) * M h).
  assert (Super : supermartingale T N).
  { intros h Hh. unfold N. simpl. rewrite mean_scale.
    eapply Rle_trans; [apply Rmult_le_compat_l; [sign|now apply Step]|].
    rewrite !exp_Ropp, exp_plus. right. field. sign. }
  apply (ville T N (exp c)) in Super; [|intros h; specialize (Pos h); unfold N; sign|sign].
  replace (N [] / exp c) with (exp (- c)) in Super by (unfold N; simpl; rewrite Start, Ropp_0, exp_0, exp_Ropp; lra).
  eapply likely_imp with (A := fun h => ~ exists t, (t <= T)%nat /\ exp c <= N (past t h)).
  - unfold likely. rewrite probability_not. lra.
  - intros h _ H t Ht. apply Rnot_le_lt. intros Big. apply H. exists t. split; [easy|].
    unfold N. eapply Rle_trans; [|apply Rmult_le_compat_l; [sign|exact Big]]. rewrite <- exp_plus. apply exp_le. lra.
Qed.
End Probability.

Lemma exp_level c delta : 0 < c -> 0 < delta -> exp (- ln (c / delta)) = delta / c.
Proof. intros. rewrite exp_Ropp, exp_ln by sign. field. lra. Qed.

(* Results about endless runs apply to a tree through its sequences of outcomes. *)
Section Sequences.
Context {Z : Type} (P : tree Z).

Fixpoint upto (omega : nat -> Z) (t : nat) : list Z := match t with O => [] | S k => omega t :: upto omega k end.

Lemma next_upto omega t : next (upto omega t) = S t.
Proof. unfold next. induction t; simpl; congruence. Qed.

Lemma total_upto X omega t : total X (upto omega t) = sum (fun i => X (upto omega (pred i)) (omega i)) t.
Proof. induction t; simpl; [|rewrite IHt]; easy. Qed.

Lemma some_outcome : inhabited Z.
Proof. destruct (P []) as [[|[? z] ?] _ E]; [simpl in E; lra|easy]. Qed.

Lemma extends h : exists omega, forall t, (t <= length h)%nat -> upto omega t = past t h.
Proof.
  destruct some_outcome as [z0]. exists (fun t => hd z0 (past t h)). induction t as [|t IH]; intros Ht; [now rewrite past_0|].
  simpl. rewrite IH by lia. now destruct (past_step t h Ht) as [z ->].
Qed.

Lemma on_sequences (A : list Z -> Prop) T : (forall omega, A (upto omega T)) -> forall h, length h = T -> A h.
Proof. intros H h <-. destruct (extends h) as [omega E]. specialize (H omega). now rewrite E, past_all in H. Qed.

End Sequences.

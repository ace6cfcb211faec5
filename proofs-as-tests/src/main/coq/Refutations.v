(* Counterexamples to statements as printed. Each has a true reading, proved in the other files. *)
From Coq Require Import Classical NArith ZArith.
From Interval Require Import Tactic.
From Tailbound Require Import Witnesses ClippedSums Reduction.

(** Lemma 10 with sign 0 = 0: two unit steps on the line, where r = 2 and C = 1 *)

Theorem lemma_10_printed_false (N : line -> line -> R) (sgn : R -> R) : sgn 0 = 0 ->
  let X : nat -> line := fun _ => 1 in
  Rabs (reduced_sum N sgn X 2) + pw (pw (‖X 1%nat‖) 2 + 1 * sum (fun t => pw (‖X t‖) 2) 2) (1 / 2) < ‖vsum X 2‖.
Proof.
  intros Zero X. assert (Stuck : forall n, reduced_sum N sgn X n = 0).
  { induction n; [easy|]. cbn [reduced_sum]. rewrite IHn. unfold reduce. rewrite Zero. destruct (Req_EM_T _ _); ring. }
  rewrite Stuck. unfold X. simpl. rewrite Rabs_R1, pw_one, pw_half by lra. interval.
Qed.

(** Lemma 11 for all times at once: the fair walk, T = 124 and delta = 0.6 *)

Definition walk : list bool -> R := total (fun _ => side).
Definition heads (h : list bool) : nat := length (filter (fun z => z) h).

Lemma walk_heads h : walk h = 2 * INR (heads h) - INR (length h) /\ (heads h <= length h)%nat.
Proof.
  unfold walk, heads. induction h as [|[] h [IH ?]]; cbn [total filter length side]; rewrite ?S_INR; (split; [|lia]); simpl INR; lra.
Qed.

(* A test in integers that j heads in k tosses lie above the boundary. It uses ln (1 / 0.6) <= 0.51083. *)
Definition crossed (k j : nat) : bool :=
  let d := (300000 * (2 * Z.of_nat j - Z.of_nat k) - 102166)%Z in
  (0 <? d)%Z && (91949400000 * Z.of_nat k <? d * d)%Z.

Definition above (h : list bool) : Prop := lemma11_bound 1 (INR (length h)) 0.6 < walk h.

Lemma crossed_above h : crossed (length h) (heads h) = true -> above h.
Proof.
  unfold crossed, above, lemma11_bound. intros [A%Z.ltb_lt%IZR_lt B%Z.ltb_lt%IZR_lt]%andb_prop.
  repeat rewrite ?mult_IZR, ?minus_IZR, <- ?INR_IZR_INZ in *. rewrite <- (proj1 (walk_heads h)) in *.
  assert (Log : 0 <= ln (1 / 0.6) <= 0.51083) by (split; interval). destruct Log as [Low Log].
  enough (sqrt (2 * INR (length h) * ln (1 / 0.6)) < walk h - 102166 / 300000) by lra.
  rewrite <- (sqrt_pow2 (walk h - _)) by lra. apply sqrt_lt_1_alt. split; [sign|]. times (INR (length h)) Log. lra.
Qed.

(* Entry j counts the ways to finish the last n of T tosses from j heads without crossing. *)
Fixpoint escapes (T n : nat) : list N :=
  let later := match n with O => [] | S k => escapes T k end in
  map (fun j => if crossed (T - n) j then 0 else match n with O => 1 | _ => nth j later 0 + nth (S j) later 0 end)%N (seq 0 (S T)).

Definition real (n : N) : R := IZR (Z.of_N n).

Lemma escapes_entry T n h : (length h + n = T)%nat -> ~ ever above h ->
  real (nth (heads h) (escapes T n) 0%N)
  = match n with O => 1 | S k => real (nth (heads h) (escapes T k) 0%N) + real (nth (S (heads h)) (escapes T k) 0%N) end.
Proof.
  intros Len Safe. pose proof (proj2 (walk_heads h)).
  assert (Entry : forall f : nat -> N, nth (heads h) (map f (seq 0 (S T))) 0%N = f (heads h)).
  { intros. rewrite (nth_indep _ _ (f O)), map_nth, seq_nth by (rewrite ?map_length, ?seq_length; lia). easy. }
  assert (No : crossed (T - n) (heads h) = false).
  { replace (T - n)%nat with (length h) by lia. apply Bool.not_true_is_false. intros A%crossed_above. apply Safe. destruct h; now left. }
  destruct n; cbn [escapes]; rewrite Entry, No; [easy|]. unfold real. now rewrite N2Z.inj_add, plus_IZR.
Qed.

Lemma escape_probability T :
  likely fair T (real (nth 0 (escapes T T) 0%N) / 2 ^ T)
    (fun h => ~ forall k, (k <= T)%nat -> walk (past k h) <= lemma11_bound 1 (INR k) 0.6).
Proof.
  set (share n j := real (nth j (escapes T n) 0%N) / 2 ^ n).
  set (M h := if decide (ever above h) then 0 else share (T - length h)%nat (heads h)).
  assert (Cap : forall h, 0 <= M h <= share (T - length h)%nat (heads h)).
  { intros h. assert (0 <= share (T - length h)%nat (heads h)) by (apply Rmult_le_pos; [apply IZR_le; lia|sign]).
    unfold M. destruct (decide _); lra. }
  exists M. repeat split.
  - intros h Hh. cbn [fair coin finite below weighted]. unfold M at 3. destruct (decide _) as [Hit|Safe].
    + unfold M. do 2 (destruct (decide _) as [_|N]; [|now destruct N; right]). lra.
    + pose proof (Cap (true :: h)) as [_ Up]. pose proof (Cap (false :: h)) as [_ Down]. cbn [length] in Up, Down.
      change (heads (true :: h)) with (S (heads h)) in Up. change (heads (false :: h)) with (heads h) in Down.
      replace (T - length h)%nat with (S (T - S (length h))) by lia. unfold share in *. rewrite escapes_entry by (easy || lia).
      cbn [pow]. unfold Rdiv in *. rewrite Rinv_mult. lra.
  - specialize (Cap []). cbn [length] in Cap. rewrite Nat.sub_0_r in Cap. apply Cap.
  - intros h Hh. unfold indicator. destruct (decide _) as [Below%NNPP|]; [|apply Cap].
    unfold M. destruct (decide _) as [(k & Hk & A)%ever_past|Safe].
    + unfold above in A. rewrite past_length in A by easy. specialize (Below k ltac:(lia)). lra.
    + unfold share. rewrite Hh, Nat.sub_diag, escapes_entry by (easy || lia). lra.
Qed.

(* The steps are centred, at most 1 and of variance 1, by walk_is_martingale. *)
Theorem lemma_11_printed_false :
  ~ likely fair 124 0.6 (fun h => forall k, (k <= 124)%nat -> walk (past k h) <= lemma11_bound 1 (INR k) 0.6).
Proof.
  intros H. pose proof (likely_and _ _ _ _ _ _ H (escape_probability 124)) as Both.
  apply likely_possible in Both as (h & _ & Yes & No); [exact (No Yes)|]. clear.
  let n := eval vm_compute in (nth 0 (escapes 124 124) 0%N) in replace (nth 0 (escapes 124 124) 0%N) with n by (vm_compute; reflexivity).
  unfold real. cbn [Z.of_N]. interval.
Qed.

(** Lemmas 8 and 9 with unconditional moments: the first toss, heads one time in ten, fixes every X_t *)

Lemma tenth_range : 0 <= 0.1 <= 1.
Proof. lra. Qed.

Definition biased : tree bool := fun _ => coin 0.1 tenth_range.
Definition opening (h : list bool) : bool := hd false (past 1 h).
Definition frozen (h : list bool) (z : bool) : line := if opening (z :: h) then 2 else 0.

Definition frozen_mean (h : list bool) : line := match h with [] => 0.2 | _ => if opening h then 2 else 0 end.

Lemma opening_stays z z' h : opening (z :: z' :: h) = opening (z' :: h).
Proof. unfold opening. now rewrite past_cons by (simpl; lia). Qed.

Lemma first_toss T (f : bool -> R) : (1 <= T)%nat -> below (paths biased T) (fun h => f (opening h)) (0.1 * f true + 0.9 * f false).
Proof.
  intros HT. apply (paths_past biased 1 T (fun k => f (hd false k)) _ HT). eapply paths_step; [|apply below_const].
  intros. simpl. lra.
Qed.

(* X_t has the conditional mean given, and the unconditional second moment G^2 = 0.4. *)
Lemma frozen_moments : (forall h, has_mean (biased h) (frozen h) (frozen_mean h)) /\
  forall t, below (paths biased (S t)) (fun h => ‖latest frozen h‖ ^ 2) 0.4.
Proof.
  split.
  - intros [|z h]; apply finite_mean; [cbn; lra|]. cbn [vweighted frozen_mean]. unfold frozen. rewrite !opening_stays. simpl. lra.
  - intros t. apply (below_le (first_toss (S t) (fun z => if z then 4 else 0) ltac:(lia))); [|lra].
    intros [|z h]; [|unfold latest, frozen; destruct (opening _)]; cbn -[pow]; rewrite pow2_abs; lra.
Qed.

Lemma frozen_sum h : opening h = true -> clipped_sum frozen frozen_mean (fun _ => 1) 1 h = 1.8 - INR (length h).
Proof.
  assert (Clip : @clip line 1 2 = 1) by (unfold clip; simpl; rewrite Rabs_pos_eq by lra; destruct (Rle_dec 2 1); lra).
  unfold clipped_sum. induction h as [|z h IH]; [easy|]. intros Heads. cbn [vtotal length]. rewrite S_INR. destruct h as [|z' h].
  - cbv in Heads. subst z. change (frozen [] true) with 2. rewrite Clip. cbn. lra.
  - rewrite opening_stays in Heads. rewrite IH by easy. unfold frozen, frozen_mean. rewrite opening_stays, Heads, Clip. cbn -[INR]. lra.
Qed.

Lemma frozen_fails T bound : (1 <= T)%nat -> bound < INR T - 1.8 ->
  ~ likely biased T 0.05 (fun h => ‖clipped_sum frozen frozen_mean (fun _ => 1) 1 h‖ <= bound).
Proof.
  intros HT Small H. assert (Heads : likely biased T 0.9 (fun h => opening h = true)).
  { apply (below_relax _ (first_toss T (fun z => indicator (z <> true)) HT)). indicators. }
  destruct (likely_possible _ _ (0.05 + 0.9) _ ltac:(lra) (likely_and _ _ _ _ _ _ H Heads)) as (h & Hh & Near & First).
  rewrite frozen_sum, Hh in Near by easy. apply abs_le in Near. lra.
Qed.

(* With unit weights and tau = 1, both moment sums are 0.4 T. *)
Theorem lemma_8_printed_false :
  ((forall h, has_mean (biased h) (frozen h) (frozen_mean h)) /\
   forall t, below (paths biased (S t)) (fun h => ‖latest frozen h‖ ^ 2) 0.4) /\
  ~ likely biased 65 0.05 (fun h => ‖clipped_sum frozen frozen_mean (fun _ => 1) 1 h‖ <= lemma8_bound 1 (0.4 * 65) (0.4 * 65) 1 2 0.05).
Proof.
  split; [exact frozen_moments|]. apply frozen_fails; [lia|]. rewrite INR_IZR_INZ. simpl. unfold lemma8_bound, Rpower. interval.
Qed.

Theorem lemma_9_printed_false :
  ((forall h, has_mean (biased h) (frozen h) (frozen_mean h)) /\
   forall t, below (paths biased (S t)) (fun h => ‖latest frozen h‖ ^ 2) 0.4) /\
  ~ likely biased 189 0.05 (fun h => ‖clipped_sum frozen frozen_mean (fun _ => 1) 1 h‖ <= lemma9_bound 1 (0.4 * 189) (0.4 * 189) 1 2 2 1 0.05).
Proof.
  split; [exact frozen_moments|]. apply frozen_fails; [lia|]. rewrite INR_IZR_INZ. simpl. unfold lemma9_bound, Rpower. interval.
Qed.

(** Centring can raise the second moment: four sign vectors in l_4 *)

Theorem centring_printed_false : exists (V : Normed) (m : law nat) (X : nat -> V) mu M,
  smooth V 2 3 /\ has_mean m X mu /\ below m (fun z => ‖X z‖ ^ 2) M /\ ~ below m (fun z => ‖X z ⊖ mu‖ ^ 2) M.
Proof.
  assert (Conj : conjugate (4 / 3) 4) by (unfold conjugate; lra).
  set (quarters := map (fun i => (1 / 4, i)) (seq 0 4)).
  assert (Pos : Forall (fun a => 0 <= fst a) quarters) by (repeat (apply Forall_cons || apply Forall_nil); simpl; lra).
  assert (Total : weighted quarters (fun _ => 1) = 1) by (simpl; lra).
  set (X := (fun z i => if Nat.eqb z (proj1_sig (Fin.to_nat i)) then -1 else 1) : nat -> dual (lp_pair 4 _ _ Conj)).
  exists _, (finite quarters Pos Total), X, (vweighted quarters X), (weighted quarters (fun z => ‖X z‖ ^ 2)).
  split; [replace 3 with (4 - 1) at 2 by ring; apply lq_smooth; lra|]. split; [now apply finite_mean|]. split; [apply Rle_refl|apply Rlt_not_le].
  cbv -[Rplus Rmult Rdiv Rabs pw pow IZR Rlt]. repeat rewrite (pw_pos (Rabs _)) by interval.
  unfold Rpower. repeat rewrite pw_pos by sign. unfold Rpower. interval.
Qed.

(** The slide's stability identity has the wrong sign whenever the average moves *)

Theorem stability_printed_false {H : Hilbert} alpha (w x : nat -> H) t : averages alpha w x -> x (S (S t)) <> x (S t) ->
  sum alpha (S t) ⊙ (x (S (S t)) ⊖ x (S t)) <> alpha (S (S t)) ⊙ (x (S (S t)) ⊖ w (S (S t))).
Proof.
  intros Hx Moves Printed. apply Moves. pose proof (stability alpha w x Hx (S t)) as True.
  assert (0 < sum alpha (S t)) by apply (weights_pos alpha w x Hx). set (v := sum alpha (S t) ⊙ _) in *.
  transitivity (x (S t) ⊕ / (2 * sum alpha (S t)) ⊙ (v ⊕ v)); [unfold v; vector|].
  rewrite Printed at 1. rewrite True. vector.
Qed.

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <vector>
using namespace std;
vector<vector<int>> todo;
int X[2], S[2], A[2], V[2], T[2];
char camino[51];

vector<vector<int>> asignarPosicionElementos(){
	vector<int> urna;
	vector<vector<int>> r(3);
	for(int i=2;i<=50;i++) urna.push_back(i);
	for(int i=0;i<24;i++){
		int k=rand()%urna.size();
		r[i/8].push_back(urna[k]);
		urna.erase(urna.begin()+k);
	}
	return r;
}
int LanzarDado(){return rand()%6+1;}
int generarEstado(){return 0-(rand()%3+1);}
void mostrarElemento(int p,vector<vector<int>> c){
	const char*n[]={"armas","viveres","tesoro"};
	for(int i=0;i<3;i++) for(int k=0;k<8;k++) if(c[i][k]==p){printf("  item: %s\n",n[i]);return;}
	printf("  item: no hay\n");
}
int recogerElemento(int e,int p,vector<vector<int>>&c){
	for(int k=0;k<8;k++) if(c[-e-1][k]==p){c[-e-1][k]=0;return -e;}
	return 0;
}
void mostrarMensaje(int j){
	printf("  el jugador %d tiene %s y esta en %d/50\n",j+1,S[j]==-1?"fortaleza":S[j]==-2?"hambre":"poder de super-heroe",X[j]);
}
double calcularRiqueza(int a,int v,int t){return (a/2.0+1)*100+v/2.0+t;}

void partida(){
	todo=asignarPosicionElementos();
	for(int i=0;i<=50;i++) camino[i]=0;
	for(int j=0;j<2;j++){X[j]=1;A[j]=V[j]=T[j]=0;}
	for(int ronda=1;X[0]!=50&&X[1]!=50;ronda++){
		printf("\n######## RONDA %d ########\n",ronda);
		for(int j=0;j<2&&X[0]!=50;j++){
			int d=LanzarDado(), antes=X[j];
			S[j]=generarEstado();
			printf("Jugador %d tira un %d\n",j+1,d);
			if(antes+d>50) printf("  se queda quieto\n");
			else if(camino[antes+d]=='b'-j&&T[j]==0){
				X[j]=antes+d-10<1?1:antes+d-10;
				printf("  la %d es del otro, retrocede: %d -> %d\n",antes+d,antes,X[j]);
			}else{
				X[j]+=d;
				printf("  avanza: %d -> %d\n",antes,X[j]);
				if(camino[X[j]]=='b'-j){T[j]--;printf("  regala un tesoro para no regresar\n");}
				else{
					camino[X[j]]='a'+j;
					mostrarElemento(X[j],todo);
					int e=recogerElemento(S[j],X[j],todo);
					A[j]+=e==1; V[j]+=e==2; T[j]+=e==3;
					if(e) printf("  agarrado!\n");
				}
			}
			mostrarMensaje(j);
		}
	}
	double r[2];
	printf("\nJUGADOR ARMAS VIVERES TESOROS RIQUEZA\n");
	for(int j=0;j<2;j++){
		r[j]=calcularRiqueza(A[j],V[j],T[j]);
		printf("%7d %5d %7d %7d %7.1f\n",j+1,A[j],V[j],T[j],r[j]);
	}
	if(r[0]!=r[1]) printf("La victoria es del jugador %d\n",r[0]>r[1]?1:2);
	else printf("Iguales, empate\n");
}
int main(){
	srand(time(0));
	int otra;
	do{
		partida();
		otra=0;
		printf("Revancha? 1=si 0=no: ");
		scanf("%d",&otra);
	}while(otra==1);
}
